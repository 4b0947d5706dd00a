// The computer as a crew.
import { epsOf, landings } from '../rules/frisbee.ts';
import type { Move } from '../rules/point.ts';
import { legalPoints, type Position } from '../rules/position.ts';
import { leadFor } from './appraisal.ts';
import { appraiseAfter } from './appraise.ts';

export interface Question {
  readonly crew:
    | { readonly kind: 'guard'; readonly points: number; readonly level: string }
    | { readonly kind: 'either-or' };
  readonly proposal: { readonly move: Move; readonly otherwise?: Move } | null;
  readonly given: number;
}

const PLAYOUTS = { survey: 60, proposal: 1000 };

export async function adviceOf(
  position: Position,
  { crew, proposal, given }: Question,
): Promise<{ rejected: Move[]; ranking: Move[] }> {
  const isChoice = crew.kind === 'either-or' && proposal?.otherwise !== undefined;
  const moves: Move[] = isChoice ? [proposal.move, proposal.otherwise] : [...legalPoints(position), 'pass'];
  const playouts = isChoice ? PLAYOUTS.proposal : PLAYOUTS.survey * (1 + given);
  const valued = moves.map((move) => ({ move, value: worthOf(position, move, playouts) }));
  valued.sort((a, b) => b.value - a.value);
  if (crew.kind === 'either-or') return { rejected: [], ranking: valued.map(({ move }) => move) };
  const losing = valued.filter(({ value }) => value < valued[0].value - crew.points).map(({ move }) => move);
  return { rejected: losing.filter((move) => !proposal || move === proposal.move), ranking: [] };
}

export function worthOfVeto(position: Position, proposed: Move, played: Move): number {
  return worthOf(position, played, PLAYOUTS.proposal) - worthOf(position, proposed, PLAYOUTS.proposal);
}

function worthOf(position: Position, move: Move, playouts: number): number {
  const after = (landed: Move): number => leadFor(position.toPlay, appraiseAfter(position, landed, playouts));
  if (move === 'pass' || epsOf(position) === 0) return after(move);
  return landings(position, move).reduce(
    (sum, { point, odds, miss }) => sum + odds * after(point === null || miss ? 'pass' : point),
    0,
  );
}
