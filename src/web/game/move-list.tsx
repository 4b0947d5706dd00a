import type { VNode } from 'preact';
import { history, type Position } from '../../rules/position.ts';
import type { Setup } from '../../table/setup.ts';
import { StoneIcon } from '../board/stone.tsx';
import { GAME } from '../words/game.ts';
import { lastMoveInWords } from './commentary.ts';

/** The record of a game, latest first. */
export function MoveList({ setup, position }: { setup: Setup; position: Position }): VNode {
  const positions = history(position).slice(1).reverse();
  if (positions.length === 0) return <p>{GAME.noMoves}</p>;
  return (
    <ol class="move-list" reversed>
      {positions.map((after) => (
        <li key={after.moveNumber}>
          {after.last && <StoneIcon color={after.last.color} />} {lastMoveInWords(setup, after)}
        </li>
      ))}
    </ol>
  );
}
