import { InvalidArgumentError, Option } from 'commander';
import { BOT_IDS, isBotId } from '../bots/ids.ts';
import { splitCommand } from '../gtp/command-line.ts';
import { cliText } from '../messages/cli.ts';
import { helpText } from '../messages/cli-help.ts';
import { DEFAULT_EPS, FRISBEE_ENDINGS, frisbeeFor, MAX_EPS } from '../rules/frisbee.ts';
import { maxFreeHandicap } from '../rules/handicap.ts';
import { MAX_LINES, type Size } from '../rules/point.ts';
import type { Frisbee } from '../rules/position.ts';
import { RULES_NAMES } from '../rules/rule-set.ts';

/** For `addHelpText`. It is worded only if the help is shown. */
export function exampleHelp(args: string): () => string {
  return () => `\n${helpText('example', { args })}`;
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(cliText('give.whole-number', { least, most }));
  };
}

export function secondsUpTo(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(cliText('give.seconds', { most }));
  };
}

export function decimalIn(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) >= least && Number(text) <= most)
      return Number(text);
    throw new InvalidArgumentError(cliText('give.number', { least, most }));
  };
}

export function versionNumber(text: string): string {
  if (/^\d+(\.\d+)*$/.test(text)) return text;
  throw new InvalidArgumentError(cliText('give.version'));
}

export function timeOption(description: string): Option {
  return new Option('--time <seconds>', description).argParser(secondsUpTo(3600)).conflicts('playouts');
}

export function playoutsOption(description: string): Option {
  return new Option('--playouts <n>', description).argParser(wholeNumber(1, 100_000_000));
}

export function handicapOption(description: string): Option {
  return new Option('--handicap <n>', description).argParser(wholeNumber(0, MAX_LINES ** 2 - 1)).default(0);
}

export function whyHandicapMisfits(size: Size, handicap: number): string | null {
  const most = maxFreeHandicap(size);
  return handicap > most ? cliText('handicap-too-large', { ...size, most }) : null;
}

export interface FrisbeeOptions {
  readonly frisbee?: number;
  readonly frisbeeEnding?: Frisbee['ending'];
}

export function frisbeeOption(): Option {
  return new Option('--frisbee [eps]', helpText('frisbee'))
    .preset(String(DEFAULT_EPS))
    .argParser(decimalIn(0, MAX_EPS));
}

export function frisbeeEndingOption(): Option {
  return new Option('--frisbee-ending <name>', helpText('frisbee-ending')).choices(FRISBEE_ENDINGS);
}

/** At eps 0 the game is ordinary Go. */
export function frisbeeOf({ frisbee, frisbeeEnding }: FrisbeeOptions): Frisbee | undefined {
  const eps = frisbee ?? (frisbeeEnding ? DEFAULT_EPS : 0);
  return eps > 0 ? frisbeeFor(eps, frisbeeEnding) : undefined;
}

export function botOption(): Option {
  return new Option('--bot <id>', helpText('bot')).choices(BOT_IDS);
}

export function rulesOption(description: string): Option {
  return new Option('--rules <name>', description).choices(RULES_NAMES);
}

export function seedOption(description: string): Option {
  return new Option('--seed <n>', description).argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER));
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

export function engineOption(description: string): Option {
  return new Option('--engine <name=command>', description).argParser(
    (text, earlier: NamedCommand[] = []) => {
      const { name, command } = splitName(text);
      if (!name) throw new InvalidArgumentError(cliText('give.engine-name'));
      if (isBotId(name) || earlier.some((other) => other.name === name))
        throw new InvalidArgumentError(cliText('engine.name-taken', { name }));
      return [...earlier, { name, words: commandWords(command) }];
    },
  );
}

export function commandWords(command: string): string[] {
  const words = splitCommand(command);
  if (!words.ok) throw new InvalidArgumentError(cliText(`command.${words.error}`));
  return words.value;
}
