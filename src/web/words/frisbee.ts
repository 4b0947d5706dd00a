import type { DiceCheck } from '../../rules/dice.ts';
import type { Landing } from '../../rules/frisbee.ts';
import { formatMove, type Size } from '../../rules/point.ts';
import type { Frisbee, Illegal } from '../../rules/position.ts';
import type { Throw } from '../board/scene.ts';
import { some } from './app.ts';

export function percent(odds: number): string {
  return `${Number((100 * odds).toFixed(1))}%`;
}

const MISSES: Readonly<Record<Illegal, string>> = {
  'off-board': 'it flew off the board',
  occupied: 'it hit a stone',
  suicide: 'it had no liberties where it fell',
  ko: 'it fell on the ko',
  repetition: 'it would have repeated the position',
};

/** What became of a throw, after the thrower's name. */
export function throwInWords(size: Size, { aim, landing: { point, miss } }: Throw): string {
  const aimed = `aimed at ${formatMove(size, aim)}`;
  if (miss || point === null) return `${aimed} and missed: ${MISSES[miss ?? 'off-board']}.`;
  return point === aim ? `${aimed} and hit it.` : `${aimed} and landed on ${formatMove(size, point)}.`;
}

export function riskInWords(landings: readonly Landing[]): string {
  const risk = landings.reduce((sum, { odds, miss }) => sum + (miss ? odds : 0), 0);
  return risk === 0 ? 'Every landing is free.' : `It misses ${percent(risk)} of the time.`;
}

/** For a screen reader. */
export function oddsInWords(size: Size, landings: readonly Landing[]): string {
  const places = landings.flatMap(({ point, odds, miss }) =>
    point !== null && !miss && odds > 0 ? [`${formatMove(size, point)} ${percent(odds)}`] : [],
  );
  return places.length === 0
    ? 'no throw can land'
    : `lands on ${places.join(' or ')}. ${riskInWords(landings)}`;
}

export function frisbeeInWords({ eps, ending }: Frisbee): string {
  const odds =
    eps.black === eps.white ? `eps ${eps.black}` : `eps ${eps.black} for Black and ${eps.white} for White`;
  return `Frisbee Go with ${odds}. ${FRISBEE.endingHelp[ending]}`;
}

export const FRISBEE = {
  title: 'Frisbee Go',
  about: 'You throw your stones, and they may land beside your aim.',
  eps: 'Drift (eps)',
  epsOf: { black: 'Black’s drift (eps)', white: 'White’s drift (eps)' },
  epsHelp: (eps: number): string =>
    `${percent(1 - 4 * eps)} of throws hit the aim, and ${percent(eps)} land on each of its four neighbours.`,
  hits: (black: number, white: number): string =>
    `Black hits the aim ${percent(1 - 4 * black)} of the time, and White ${percent(1 - 4 * white)}.`,
  uneven: 'Each player has their own drift',
  unevenHelp: 'A handicap: give the stronger player more.',
  ending: 'The discs are put away after',
  endings: { deliberate: 'Two passes', any: 'Two passes or misses' },
  endingHelp: {
    deliberate: 'Two passes in a row end the game. A miss is not a pass.',
    any: 'After two passes or misses in a row, play goes on as ordinary Go.',
  },

  yourThrow: 'Your throw',
  firstThrow: 'Aim at a point. The disc may drift one step, and is lost if it cannot stay there.',
  confirmHelp: (point: string): string => `Tap ${point} again to throw.`,
  throw: 'Throw',
  miss: 'miss',
  passed: (name: string): string => `${name} passed. Pass too, and the discs are put away.`,
  putAway: 'The discs are put away. From now on stones land where you put them.',
};

export const DICE = {
  title: 'The dice',
  sealed: (hash: string): string => `The dice are sealed: ${hash.slice(0, 8)}…`,
  hash: 'Hash of the seed, shown from the start',
  seed: 'Seed',
  secret: 'secret until the game ends',
  method: 'The hash is the seed’s SHA-256. Throw number n follows from the SHA-256 of “seed:n”.',
};

export function checkInWords(check: DiceCheck): string {
  switch (check.kind) {
    case 'no-seed':
      return 'Every throw follows from a seed that the server chose before the first. When the game ends, this browser checks them all.';
    case 'fair':
      return `Checked: the dice were fair in ${some(check.throws, 'throw')}.`;
    case 'wrong-seed':
      return 'The dice cannot be trusted: the seed does not fit the hash that was shown first.';
    case 'wrong-throw':
      return `The dice cannot be trusted: move ${check.moveNumber} did not land where the seed says.`;
  }
}
