import { EngineFault } from '../gtp/fault.ts';
import { type OutsideBot, outsideBot } from '../gtp/outside-bot.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { warn } from './exit.ts';
import type { NamedCommand } from './options.ts';

export interface Engines {
  readonly bots: ReadonlyMap<string, OutsideBot>;
  close(): Promise<void>;
}

/** Starts the engines of `--engine`, so that a wrong command is found before anyone sits down to play. */
export async function startEngines(commands: readonly NamedCommand[] = []): Promise<Result<Engines, string>> {
  const bots = new Map<string, OutsideBot>();
  const close = async (): Promise<void> =>
    void (await Promise.all([...bots.values()].map((bot) => bot.close())));
  for (const { name, words } of commands) {
    const bot = outsideBot(words, { warn: (message) => warn(`${name} ${message}`) });
    bots.set(name, bot);
    try {
      await bot.start();
    } catch (error) {
      await close();
      if (!(error instanceof EngineFault)) throw error;
      return refuse(`${name} ${error.message}`);
    }
  }
  return ok({ bots, close });
}
