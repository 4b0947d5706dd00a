import type { Analysis } from '../../engine/search/analysis.ts';
import { Prover } from '../../engine/solver/prover.ts';
import { type Appraisal, marginFor } from '../../rules/appraisal.ts';
import { chainAt, libertiesOf } from '../../rules/board.ts';
import { neighbors } from '../../rules/point.ts';
import { purposeOf } from '../purpose.ts';
import type { Praise } from './findings.ts';
import type { Decision } from './mistakes.ts';

/** A player's move, as the quick look saw it. */
export interface Choice extends Decision {
  readonly before: Appraisal;
  readonly outcome: Appraisal;
  /** The mover's margin before, less the margin after. */
  readonly drop: number;
}

const TRIED = 4;
const VISITS = 8;
/** A move that lost more points than this was not well chosen, though the quick look may have liked it. */
const MOST_DROP = 1.5;
/** A move that can be explained by the stones that it touches teaches more, and counts as so many points more. */
const CONCRETE = 8;

/** Of the moves that the engine would have played too, the one that gained most over a pass, if any gained. */
export function praiseAmong(
  choices: readonly Choice[],
  analysis: Analysis,
  effort: number,
): Praise | undefined {
  const [best] = choices
    .filter(({ move, before, drop }) => move !== 'pass' && move === before.best && drop < MOST_DROP)
    .sort((a, b) => Number(isInContact(b)) - Number(isInContact(a)) || a.drop - b.drop)
    .slice(0, TRIED)
    .map((choice) => {
      const { position, outcome } = choice;
      const work = analysis.workFor(effort * VISITS, position.board.size);
      const idle = analysis.appraiseAfter(position, 'pass', { work });
      const gain = marginFor(position.toPlay, outcome) - marginFor(position.toPlay, idle);
      return { ...choice, idle, gain, merit: gain + (isInContact(choice) ? CONCRETE : 0) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.merit - a.merit);
  if (!best) return undefined;
  const { after, position, move, outcome, idle } = best;
  const outlook = { better: outcome.ownership, worse: idle.ownership };
  return {
    after,
    color: position.toPlay,
    move,
    purpose: purposeOf(position, move, outlook, new Prover(analysis)),
  };
}

/** Whether the move touches a chain that is short of liberties. */
function isInContact({ position: { board }, move }: Decision): boolean {
  const isShort = (stone: number): boolean =>
    board.cells[stone] !== null && libertiesOf(board, chainAt(board, stone)).length <= 2;
  return move !== 'pass' && neighbors(board.size, move).some(isShort);
}
