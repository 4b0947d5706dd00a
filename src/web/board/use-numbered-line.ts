import type { Position } from '../../rules/position.ts';
import { usePlayback } from '../board-page/use-playback.ts';
import { numberedScene } from './numbered.ts';
import type { Scene } from './scene.ts';

/** In milliseconds. A long line, such as a ladder, is played faster. */
const PACE = { move: 800, line: 6000 };

/** Plays a line out with numbered stones, from its first move on. It starts again when `positions` is another list. */
export function useNumberedLine(positions: readonly Position[] | null): Scene | null {
  const moves = (positions?.length ?? 1) - 1;
  const shown = usePlayback(positions ?? NO_LINE, Math.min(PACE.move, PACE.line / moves), 1);
  return positions && numberedScene(positions.slice(0, shown + 1));
}

const NO_LINE: readonly Position[] = [];
