import { InvalidArgumentError, Option } from 'commander';
import { BOT_IDS, isBotId } from '../bots/ids.ts';
import { splitCommand } from '../gtp/command-line.ts';
import { RULES_NAMES } from '../rules/rule-set.ts';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function secondsUpTo(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${most}, such as 0.5.`);
  };
}

export function botOption(): Option {
  return new Option('--bot <id>', 'the bot that plays').choices(BOT_IDS);
}

export function rulesOption(description: string): Option {
  return new Option('--rules <name>', description).choices(RULES_NAMES);
}

export function seedOption(): Option {
  return new Option('--seed <n>', "fixes the bot's luck (default: a new one each run)").argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );
}

export interface NamedCommand {
  readonly name: string;
  /** The program and its arguments. */
  readonly words: readonly string[];
}

/** Parts `NAME=COMMAND`. A name has no space or slash, so an `=` in a path or an argument is not taken for it. */
export function splitName(text: string): { name?: string; command: string } {
  const [, name, command = text] = /^([\p{L}\p{N}][\p{L}\p{N}._+-]{0,39})=(.*)$/su.exec(text) ?? [];
  return { name, command };
}

export function engineOption(): Option {
  const description = 'offer a GTP engine as an opponent; may be repeated';
  return new Option('--engine <name=command>', description).argParser(
    (text, earlier: NamedCommand[] = []) => {
      const { name, command } = splitName(text);
      const words = splitCommand(command);
      if (!name)
        throw new InvalidArgumentError(
          'Give a name of up to 40 letters and digits, as in gnugo="gnugo --mode gtp".',
        );
      if (isBotId(name) || earlier.some((other) => other.name === name))
        throw new InvalidArgumentError(`The name ${name} is taken.`);
      if (!words.ok) throw new InvalidArgumentError(words.error);
      return [...earlier, { name, words: words.value }];
    },
  );
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
