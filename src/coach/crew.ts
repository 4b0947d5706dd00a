// The computer as a crew. Every answer is seeded and takes a fixed number of playouts, so it repeats.
import { createBot } from '../bots/create.ts';
import { isBotId } from '../bots/ids.ts';
import { canAim } from '../rules/frisbee.ts';
import type { Move } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { appraise } from './appraise.ts';
import { Scales } from './crew-scales.ts';
import { type Breather, survey } from './crew-survey.ts';

interface Guard {
  readonly kind: 'guard';
  readonly points: number;
  readonly level: string;
}

interface Question {
  readonly crew: Guard | { readonly kind: 'either-or' };
  readonly proposal: { readonly move: Move; readonly otherwise?: Move } | null;
  /** How often the crew has already spoken in this turn. */
  readonly given: number;
}

interface Answer {
  readonly rejected: Move[];
  readonly ranking: Move[];
}

export interface CrewOptions {
  /** For each move that is weighed closely. The other efforts are shares of it. */
  readonly playouts?: number;
  readonly breathe?: Breather;
}

/** What a move is measured against: the worth of the best there is, and of the best that the lead could find. */
interface Yardstick {
  readonly best: number;
  readonly findable: number;
  /** The moves behind those two. */
  readonly moves: readonly Move[];
}

const CLOSE_PLAYOUTS = 1000;
const SHARES = { sifting: 0.25, firstSurvey: 0.1, laterSurvey: 0.4 };
/** A player could find the first few choices of the bot of their level. */
const CHOICES_WITHIN_REACH = 4;
/** A move that the lead could find counts as better if it gains this share of the guard's points. */
const CLEARLY_BETTER = 0.5;

/** With a proposal the answer is about that alone, and otherwise about every move. */
export async function adviceOf(
  position: Position,
  { crew, proposal, given }: Question,
  { playouts = CLOSE_PLAYOUTS, breathe = async () => true }: CrewOptions = {},
): Promise<Answer> {
  const scalesFor = (share: number): Scales => new Scales(position, Math.ceil(share * playouts));
  const close = scalesFor(1);
  const wide = scalesFor(given === 0 ? SHARES.firstSurvey : SHARES.laterSurvey);

  if (crew.kind === 'either-or') {
    const ranked = proposal
      ? close.rank([proposal.move, proposal.otherwise ?? proposal.move])
      : await survey(position, wide, breathe);
    return { rejected: [], ranking: ranked.map(({ move }) => move) };
  }

  const rivals = await rivalsIn(position, crew, Math.ceil(SHARES.sifting * playouts));
  const sieve = scalesFor(SHARES.sifting);
  // The rivals are picked on one pair of scales and weighed on another, or luck would flatter them.
  const [best, findable] = [rivals.all, rivals.findable].map((moves) => sieve.rank(moves)[0].move);
  if (proposal && sieve.weigh(proposal.move) >= sieve.weigh(findable)) return { rejected: [], ranking: [] };
  const yardstick = { best: close.weigh(best), findable: close.weigh(findable), moves: [best, findable] };
  const scales = proposal ? close : wide;
  const judged = proposal ? close.rank([proposal.move]) : await survey(position, wide, breathe);
  const rejected = judged.filter(({ move, worth }) =>
    fallsShort(move, worth + scales.doubt, yardstick, crew),
  );
  return { rejected: rejected.map(({ move }) => move), ranking: [] };
}

/** The points that a veto saved, or below 0 cost, to one decimal. */
export function worthOfVeto(position: Position, proposed: Move, played: Move): number {
  const scales = new Scales(position, 2 * CLOSE_PLAYOUTS);
  return Math.round(10 * (scales.weigh(played) - scales.weigh(proposed))) / 10 || 0;
}

function fallsShort(
  move: Move,
  worth: number,
  { best, findable, moves }: Yardstick,
  { points }: Guard,
): boolean {
  const loss = Math.max(best, findable) - worth;
  return !moves.includes(move) && loss > points && findable - worth > CLEARLY_BETTER * points;
}

async function rivalsIn(
  position: Position,
  { level }: Guard,
  playouts: number,
): Promise<{ findable: Move[]; all: Move[] }> {
  if (!isBotId(level)) throw new Error(`There is no bot named "${level}"`);
  const peer = createBot(level, { seed: position.moveNumber, mayResign: false });
  const findable: Move[] = [];
  while (findable.length < CHOICES_WITHIN_REACH) {
    const { move } = await peer.choose(position, { avoid: findable });
    if (move === 'resign' || findable.includes(move)) break;
    findable.push(move);
  }
  const { best } = appraise(position, 2 * playouts);
  return { findable, all: best === 'pass' || canAim(position, best) ? [best, ...findable] : findable };
}
