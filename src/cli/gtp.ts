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

export async function runGtp({ bot, seed = freshSeed(), time, playouts, rules }: GtpOptions): Promise<void> {
  const replies = answer(linesOf(process.stdin.setEncoding('utf8')), {
    name: `Skipstone ${bot}`,
    version: VERSION,
    seed,
    rules,
    createBot: (gameSeed) => createBot(bot, { seed: gameSeed, seconds: time, playouts }),
    async readFile(path) {
      // Standard input carries the commands, so here "-" is only a file's name.
      const bytes = await readInput(path === '-' ? './-' : path);
      return bytes.ok ? bytes.value : null;
    },
    now: () => performance.now(),
  });
  for await (const reply of replies) process.stdout.write(reply);
}
