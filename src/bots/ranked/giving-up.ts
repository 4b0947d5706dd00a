import { areaKomi } from '../../engine/board/komi.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import { FIRST_DAN, type Rank } from '../../ratings/ranks.ts';
import { seenBy } from '../../rules/appraisal.ts';
import type { Position } from '../../rules/position.ts';

/** Below 15 kyu, people cannot count a game until it is finished. */
const FIRST_TO_COUNT: Rank = 15;
/** A point is given up only if it is the opponent's this surely, from 0 to 1. */
const SURELY = 0.85;
/** In points for each line of the board: by how much 1 dan must be behind, and what each rank below that adds. */
const DEFICIT = { firstDan: 0.8, perRank: 0.2 };

/** Whether the player to move is far behind, even with every point that is still in doubt. */
export function seesThatItIsOver(position: Position, rank: Rank, analysis: Analysis): boolean {
  if (rank < FIRST_TO_COUNT) return false;
  const { toPlay } = position;
  const { ownership } = analysis.glance(position);
  const lost = ownership.filter((owner) => seenBy(toPlay, owner) < -SURELY).length;
  const atBest = ownership.length - 2 * lost - seenBy(toPlay, areaKomi(position));
  return atBest < -(DEFICIT.firstDan + DEFICIT.perRank * (FIRST_DAN - rank)) * Math.sqrt(ownership.length);
}
