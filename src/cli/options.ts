import { InvalidArgumentError, Option } from 'commander';
import { BOT_IDS } from '../bots/ids.ts';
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

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}
