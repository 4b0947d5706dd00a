// The computer as a crew. Every answer is seeded and takes a fixed amount of work, so it repeats.
import { createBot } from '../bots/create.ts';
import { isBotId } from '../bots/ids.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import { canAim } from '../rules/frisbee.ts';
import type { Move } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { ideasOf } from './crew-lead.ts';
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

/** A move that the lead could find, and how many others would come to mind first. */
interface Idea {
  readonly move: Move;
  readonly place: number;
}

/** For each move that is weighed closely. */
const CLOSE_VISITS = 32;
/** The first survey of a turn is quick, so that something is marked even on a slow phone. */
const FIRST_SURVEY = 0.3;
const SHARES = { sieve: 0.25, survey: 0.3 };
/** Each later choice is less likely to be found, and has to be better by this many more points. */
const POINTS_PER_PLACE = 0.5;

/** With a proposal the answer is about that alone, and otherwise about every move. */
export async function adviceOf(
  position: Position,
  { crew, proposal, given }: Question,
  analysis: Analysis,
  {
    playouts = analysis.workFor(CLOSE_VISITS, position.board.size),
    breathe = async () => true,
  }: CrewOptions = {},
): Promise<Answer> {
  const effort = proposal || given > 0 ? playouts : FIRST_SURVEY * playouts;
  const close = new Scales(position, analysis, effort);
  const scales = proposal ? close : new Scales(position, analysis, SHARES.survey * effort);
  const named = proposal && [proposal.move, proposal.otherwise ?? proposal.move];

  if (crew.kind === 'either-or')
    return { rejected: [], ranking: scales.rank(named ?? (await survey(position, scales, breathe))) };

  // The rivals are picked on one pair of scales and weighed on another, or luck would flatter them.
  const sieve = new Scales(position, analysis, SHARES.sieve * effort);
  const choices = await choicesOf(crew.level, position, proposal ? [proposal.move] : [], analysis);
  const [findable] = choices.toSorted((a, b) => appealOf(b, sieve) - appealOf(a, sieve));
  if (!findable || (proposal && appealOf(findable, sieve) + sieve.doubt < sieve.promise(proposal.move)))
    return { rejected: [], ranking: [] };
  const { best } = analysis.appraise(position, { work: Math.ceil(effort / 2) });
  const rivals = best === 'pass' || canAim(position, best) ? [best, findable.move] : [findable.move];
  const most = Math.max(...rivals.map((move) => close.weigh(move)));

  // A survey is rough, so it gives each move the benefit of its doubt.
  const allowed = crew.points + (proposal ? 0 : scales.doubt);
  const isBlunder = (move: Move): boolean =>
    !rivals.includes(move) &&
    most - scales.weigh(move) > allowed &&
    appealOf(findable, close) > scales.promise(move) + scales.doubt;
  const judged = proposal ? [proposal.move] : await survey(position, scales, breathe);
  return { rejected: judged.filter(isBlunder), ranking: [] };
}

/** The points that a veto saved, or below 0 cost, to one decimal. */
export function worthOfVeto(position: Position, proposed: Move, played: Move, analysis: Analysis): number {
  const scales = new Scales(position, analysis, analysis.workFor(2 * CLOSE_VISITS, position.board.size));
  return Math.round(10 * (scales.weigh(played) - scales.weigh(proposed))) / 10 || 0;
}

function appealOf({ move, place }: Idea, scales: Scales): number {
  return scales.promise(move) - POINTS_PER_PLACE * place;
}

/** What a player of that level would think of, one after another, besides the moves that are `known`. */
async function choicesOf(
  level: string,
  position: Position,
  known: readonly Move[],
  analysis: Analysis,
): Promise<Idea[]> {
  if (!isBotId(level)) throw new Error(`There is no bot named "${level}"`);
  const peer = createBot(level, {
    seed: position.moveNumber,
    mayResign: false,
    analysis: async () => analysis,
  });
  const ideas = await ideasOf(peer, position, { avoid: known });
  return ideas.map(({ move }, place) => ({ move, place }));
}
