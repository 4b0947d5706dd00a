// A player's rank from their games against the bots, and whom they should play next.
import { BOT_DESCRIPTIONS, type BotDescription, type BotId, describeBot } from '../bots/descriptions.ts';
import { fairHandicap, RATED_LINES, type Rank } from '../ratings/ranks.ts';
import { rankOf, rate, type Strength, statedStrength, stepsOf } from '../ratings/rating.ts';
import { byColor, type Color, opponent } from '../rules/color.ts';
import { square } from '../rules/point.ts';
import type { Terms } from '../rules/position.ts';

/** An opponent, a board, and the handicap that the player takes as Black. */
export interface Pairing {
  readonly bot: BotId;
  readonly lines: number;
  readonly handicap: number;
}

/** A finished game against a bot, as the player saw it. */
export interface PastGame {
  readonly bot: string;
  readonly terms: Terms;
  readonly color: Color;
  readonly moves: number;
  readonly won: boolean;
}

/** A game that counts, and the player's strength after it. */
export interface Step extends PastGame {
  readonly strength: Strength;
}

export interface Standing {
  readonly strength: Strength;
  /** From the oldest on. */
  readonly steps: readonly Step[];
}

/** A game that was given up sooner says nothing about strength. */
const FEWEST_MOVES = 10;
/** In rating points. A bot's rank is itself an estimate. */
const DOUBT_OF_A_BOT = 80;
/** A learner improves from week to week, so their rating is never allowed to settle. */
const LEAST_DOUBT = 130;
/** Below 20 kyu only calm bots are suggested, since they start no fights. */
const READY_FOR_BIRDS: Rank = 10;
/** A larger board is offered from a rank, after so many games on the board below it. */
const INVITATIONS = [
  { lines: 13, from: 9, rank: 10, games: 5 },
  { lines: 19, from: 13, rank: 15, games: 3 },
];

/** The opponents on a board, weakest first. */
export function ladderOn(lines: number): BotDescription[] {
  const isCalm = ({ kind }: BotDescription): number => Number(kind === 'calm');
  return BOT_DESCRIPTIONS.filter((bot) => bot.isOnLadder && keepsItsRank(bot, lines)).sort(
    (a, b) => a.rank - b.rank || isCalm(a) - isCalm(b),
  );
}

function keepsItsRank({ kind }: BotDescription, lines: number): boolean {
  return lines === 9 || (kind === 'ranked' && RATED_LINES.includes(lines));
}

/** Everybody begins at 30 kyu. `games` go from the oldest on. */
export function standingAfter(games: readonly PastGame[]): Standing {
  let strength = statedStrength(0);
  const steps: Step[] = [];
  for (const game of games) {
    const { terms, color, moves, won } = game;
    const { width, height } = terms.size;
    const bot = describeBot(game.bot);
    if (!bot?.isOnLadder || width !== height || !keepsItsRank(bot, width) || moves < FEWEST_MOVES) continue;
    const sides = byColor((side) =>
      side === color
        ? { ...strength, deviation: Math.max(strength.deviation, LEAST_DOUBT) }
        : { ...statedStrength(bot.rank), deviation: DOUBT_OF_A_BOT },
    );
    strength = rate(sides, terms, won ? color : opponent(color))[color];
    steps.push({ ...game, strength });
  }
  return { strength, steps };
}

/** With the handicap that gives an even chance. Against a weaker bot the game is even. */
export function pairingWith({ id, rank }: BotDescription, lines: number, { strength }: Standing): Pairing {
  const [own, other] = [strength, statedStrength(rank)].map(({ rating }) => stepsOf(rating));
  return { bot: id, lines, handicap: own < other ? fairHandicap(square(lines), own, other) : 0 };
}

/** The strongest bot that is no stronger than the player, or else the weakest with a handicap. */
export function nextOpponent(
  standing: Standing,
  lines = standing.steps.at(-1)?.terms.size.width ?? 9,
): Pairing {
  const own = rankOf(standing.strength.rating);
  const rungs = ladderOn(lines).filter(({ kind }) => kind === 'calm' || lines > 9 || own >= READY_FOR_BIRDS);
  return pairingWith(rungs.findLast(({ rank }) => rank <= own) ?? rungs[0], lines, standing);
}

/** The lines of a larger board that the player is ready for and has not tried, or null. */
export function boardToTry({ strength, steps }: Standing): number | null {
  const played = steps.map(({ terms }) => terms.size.width);
  const due = INVITATIONS.find(
    ({ lines, from, rank, games }) =>
      played.every((width) => width < lines) &&
      played.filter((width) => width === from).length >= games &&
      rankOf(strength.rating) >= rank,
  );
  return due?.lines ?? null;
}
