import type { Move } from '../../rules/point.ts';
import { type Position, play, type Terms, type Turn } from '../../rules/position.ts';
import { applyNode, startOf } from '../../sgf/replay.ts';
import type { SgfNode } from '../../sgf/tree.ts';

/** Later moves are left out of a review, so that none runs for hours. */
export const MOST_MOVES_REVIEWED = 1000;

/** The main line of a record. Stones may be set up between its moves, so each position is kept. */
export interface Line {
  /** By the number of moves made: the position before each move, and last the one at the end. */
  readonly positions: readonly Position[];
  readonly turns: readonly Turn[];
}

export interface RecordedLine extends Line {
  /** The node of each turn. */
  readonly nodes: readonly SgfNode[];
}

/** The line of these nodes, from the root on. It stops short of one that cannot be played. */
export function lineOf(played: readonly SgfNode[], terms: Terms): RecordedLine {
  const positions: Position[] = [];
  const turns: Turn[] = [];
  const nodes: SgfNode[] = [];
  let position = startOf(terms);
  for (const node of played) {
    const next = applyNode(position, node);
    if (!next.ok || turns.length === MOST_MOVES_REVIEWED) break;
    position = next.value;
    if (!isMove(node) || !position.previous || !position.last) continue;
    positions.push(position.previous);
    turns.push(position.last);
    nodes.push(node);
  }
  return { positions: [...positions, position], turns, nodes };
}

export function isMove({ properties }: SgfNode): boolean {
  return 'B' in properties || 'W' in properties;
}

/**
 * What a player chose, which is all that they can be blamed or praised for: in Frisbee Go, the aim. Null if
 * that is unknown, or is a point where no stone could have stayed.
 */
export function intentionAt({ positions, turns }: Line, after: number): Move | null {
  const { move, aim, missed } = turns[after];
  if (aim === undefined) return missed ? null : move;
  return play(positions[after], aim).ok ? aim : null;
}
