import type { Remark } from '../../coach/review/remarks.ts';
import { pointsAmong } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import type { Scene } from '../board/scene.ts';
import type { ReviewedGame } from './reviewed-game.ts';

const GROUND_GLOW = 0.45;

/** The stones and marks of the record, and nothing of the engine's. */
export function plainScene({ explorer }: ReviewedGame): Scene {
  return { board: explorer.step.value.position.board, ...explorer.markup };
}

/** The position that a remark is about, with its move, the better one, and what it speaks of. */
export function remarkScene({ board, last }: Position, { kind, move, better, points }: Remark): Scene {
  return {
    board,
    last,
    heat: board.cells.map((cell, point) => (!cell && points.includes(point) ? GROUND_GLOW : 0)),
    marks: {
      focus: points.filter((point) => board.cells[point]),
      bad: better === undefined ? [] : pointsAmong([move]),
      good: pointsAmong([kind === 'praise' ? move : better]),
      open: kind === 'luck' ? pointsAmong([move]) : [],
    },
  };
}

export function reviewScene(reviewed: ReviewedGame): Scene {
  const { explorer, remark, appraisal } = reviewed;
  const { position } = explorer.step.value;
  const { last, terms } = position;
  const plain = { ...plainScene(reviewed), last };
  if (remark) return { ...plain, ...remarkScene(position, remark) };
  const { branches } = explorer;
  const letters = branches
    .flatMap(({ move, letter }) => pointsAmong([move]).map((point) => [point, letter] as const))
    .filter(([point]) => branches.length > 1 && !plain.shapes?.[point]);
  // The small squares would drown the marks that a comment speaks of.
  const hasMarks = Object.keys({ ...plain.labels, ...plain.shapes }).length > 0;
  const isAppraised = appraisal && !terms.captureGo;
  return {
    ...plain,
    ownership: isAppraised && !hasMarks && reviewed.showsOwnership.value ? appraisal.ownership : undefined,
    labels: { ...Object.fromEntries(letters), ...plain.labels },
    marks: { hint: isAppraised && !explorer.isInGame ? pointsAmong([appraisal.best]) : [] },
    isTrial: !explorer.isInGame,
  };
}
