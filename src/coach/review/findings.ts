// A review as plain data, and the choice of what to show of it. This file loads no engine.

import type { Appraisal } from '../../rules/appraisal.ts';
import type { ByColor, Color } from '../../rules/color.ts';
import type { Move, Point } from '../../rules/point.ts';
import { type Flaw, groupOf, type Purpose, type Theme, themeOf } from '../reasons.ts';

const MOMENTS_SHOWN = 3;
/** A smaller loss is less sure, and is shown only if the game has no larger one. */
const CLEAR_LOSS = 5;
/** A lesson that a beginner can use counts as so many times the points that it cost. */
const USEFULNESS: Readonly<Record<Theme, number>> = {
  atari: 3,
  capture: 3,
  ladder: 2.5,
  trap: 2,
  cut: 2,
  eyes: 2,
  border: 2,
  fight: 1,
  size: 1,
};

export interface Mistake {
  /** The moves made before it. */
  readonly after: number;
  readonly color: Color;
  /** What the player meant to play: in Frisbee Go the aim, wherever the disc came down. */
  readonly move: Move;
  readonly better: Move;
  /** The points that it gave away. Null in Capture Go, where it gave away the game. */
  readonly loss: number | null;
  readonly flaw: Flaw | null;
  /** Of the better move. */
  readonly purpose: Purpose;
  /** The play after the move that shows what it cost, beginning with the opponent's answer. */
  readonly punishment: readonly Move[];
  /** The play that is expected after the better move. */
  readonly sequel: readonly Move[];
}

/** A move that was about as good as any, and did something. */
export interface Praise {
  readonly after: number;
  readonly color: Color;
  readonly move: Move;
  readonly purpose: Purpose;
}

export interface Review {
  /** By the number of moves made. While the review runs, the later ones are missing. */
  readonly appraisals: readonly Appraisal[];
  readonly mistakes: readonly Mistake[];
  readonly praise: Partial<ByColor<Praise>>;
  /** From 0 to 1. */
  readonly progress: number;
}

/** One more result, as a running review sends it. */
export interface Finding {
  readonly progress: number;
  readonly appraisal?: Appraisal;
  readonly mistake?: Mistake;
  readonly praise?: Praise;
}

export const NO_REVIEW: Review = { appraisals: [], mistakes: [], praise: {}, progress: 0 };

export function withFinding(review: Review, { progress, appraisal, mistake, praise }: Finding): Review {
  return {
    progress,
    appraisals: appraisal ? [...review.appraisals, appraisal] : review.appraisals,
    mistakes: mistake ? [...review.mistakes, mistake] : review.mistakes,
    praise: praise ? { ...review.praise, [praise.color]: praise } : review.praise,
  };
}

/**
 * The costliest mistake of these players, and those with the most to teach, in the order of play. A point or a group
 * that was missed turn after turn makes one moment.
 */
export function momentsOf({ mistakes }: Review, colors: readonly Color[]): Mistake[] {
  // In Capture Go every mistake could lose the game, and the last one did.
  const costOf = ({ loss, after }: Mistake): number => loss ?? after;
  const lessonIn = (mistake: Mistake): number =>
    costOf(mistake) * USEFULNESS[themeOf(mistake.flaw, mistake.purpose)];
  const [costliest, ...others] = mistakes
    .filter(({ color }) => colors.includes(color))
    .sort((a, b) => costOf(b) - costOf(a));
  return (
    costliest
      ? [
          costliest,
          ...others
            .filter(({ loss }) => (loss ?? CLEAR_LOSS) >= CLEAR_LOSS)
            .sort((a, b) => lessonIn(b) - lessonIn(a)),
        ]
      : []
  )
    .filter((mistake, place, all) => !all.slice(0, place).some((other) => isSameLesson(mistake, other)))
    .slice(0, MOMENTS_SHOWN)
    .sort((a, b) => a.after - b.after);
}

function isSameLesson(a: Mistake, b: Mistake): boolean {
  const stonesOf = ({ flaw, purpose }: Mistake): readonly Point[] =>
    [flaw, purpose].flatMap((reason) => groupOf(reason)?.stones ?? []);
  return (
    a.color === b.color && (a.better === b.better || stonesOf(a).some((stone) => stonesOf(b).includes(stone)))
  );
}
