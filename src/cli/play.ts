import { createInterface } from 'node:readline';
import type { BotId } from '../bots/ids.ts';
import { Host } from '../host/host.ts';
import { localMinds } from '../host/local-minds.ts';
import { fixedHandicap, maxFreeHandicap } from '../rules/handicap.ts';
import { square } from '../rules/point.ts';
import { termsFor } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { RulesName } from '../rules/rule-set.ts';
import { setupFor } from '../table/setup.ts';
import { BAD_USAGE, fail } from './exit.ts';
import { freshSeed } from './options.ts';
import { playInTerminal } from './terminal-game.ts';

interface PlayOptions {
  readonly bot: BotId;
  readonly size: number;
  readonly handicap: number;
  readonly rules?: RulesName;
  readonly seed?: number;
}

export async function runPlay({
  bot,
  size: lines,
  handicap,
  rules,
  seed = freshSeed(),
}: PlayOptions): Promise<void> {
  const size = square(lines);
  if (handicap > maxFreeHandicap(size)) {
    return fail(`A ${lines}x${lines} board takes a handicap of at most ${maxFreeHandicap(size)}.`, BAD_USAGE);
  }
  const setup = setupFor(
    termsFor(size, { rules, handicap }),
    { black: { name: 'You' }, white: { name: bot, bot } },
    { placement: fixedHandicap(size, handicap) ? 'fixed' : 'free' },
  );
  const host = unwrap(Host.start(setup, { minds: localMinds({ seed }) }));
  const keyboard = createInterface({ input: process.stdin, output: process.stdout });
  const typed = keyboard[Symbol.asyncIterator]();
  let isOpen = true;
  keyboard.once('close', () => {
    isOpen = false;
  });

  await playInTerminal(host, {
    inColor: process.stdout.isTTY && process.stdout.hasColors(256),
    say: console.log,
    async ask(prompt) {
      keyboard.setPrompt(prompt);
      if (isOpen && process.stdin.isTTY) keyboard.prompt();
      return (await typed.next()).value ?? null;
    },
  });
  keyboard.close();
  host.close();
}
