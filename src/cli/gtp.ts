import { createBot } from '../bots/create.ts';
import type { BotId } from '../bots/ids.ts';
import { answer } from '../gtp/engine.ts';
import { linesOf } from '../gtp/protocol.ts';
import type { RulesName } from '../rules/rule-set.ts';
import { readInput } from './input.ts';
import { freshSeed } from './options.ts';
import { VERSION } from './version.ts';

interface GtpOptions {
  readonly bot: BotId;
  readonly seed?: number;
  readonly time?: number;
  readonly playouts?: number;
  readonly threads: number;
  readonly rules?: RulesName;
}

export async function runGtp(options: GtpOptions): Promise<void> {
  const { bot, seed = freshSeed(), time, playouts, threads, rules } = options;
  const helpers = threads > 1 ? (await import('./threads.ts')).startHelpers(threads - 1) : [];
  const replies = answer(linesOf(process.stdin.setEncoding('utf8')), {
    name: `Skipstone ${bot}`,
    version: VERSION,
    seed,
    rules,
    createBot: (gameSeed) => createBot(bot, { seed: gameSeed, seconds: time, playouts, helpers }),
    async readFile(path) {
      // Standard input carries the commands, so here "-" is only a file's name.
      const bytes = await readInput(path === '-' ? './-' : path);
      return bytes.ok ? bytes.value : null;
    },
    now: () => performance.now(),
  });
  for await (const reply of replies) process.stdout.write(reply);
}
