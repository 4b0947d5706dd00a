// Who the ranked bots are. This file loads no engine.
import { FIRST_DAN, gradeOf, type Rank } from '../../ratings/ranks.ts';

type Digit = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export type RankedId = `rank-${Digit | 10 | `1${Digit}` | 20 | 21 | 22 | 23 | 24 | 25}k` | 'rank-1d';

/** Five ranks share a face. */
export const FLOCKS = {
  sparrow: ['Wren', 'Finch', 'Sparrow', 'Linnet', 'Pipit'],
  robin: ['Robin', 'Lark', 'Swallow', 'Thrush', 'Starling'],
  jay: ['Dove', 'Puffin', 'Kingfisher', 'Magpie', 'Jay'],
  heron: ['Tern', 'Gull', 'Ibis', 'Stork', 'Heron'],
  falcon: ['Crane', 'Raven', 'Kestrel', 'Hawk', 'Falcon'],
  eagle: ['Eagle'],
} as const;

export type Flock = keyof typeof FLOCKS;

export interface Bird {
  readonly id: RankedId;
  readonly name: string;
  readonly flock: Flock;
  readonly rank: Rank;
}

/** From 25 kyu to 1 dan. */
export const BIRDS: readonly Bird[] = (Object.keys(FLOCKS) as Flock[])
  .flatMap((flock) => FLOCKS[flock].map((name) => ({ flock, name })))
  .map((bird, place, all) => {
    const rank = FIRST_DAN - (all.length - 1 - place);
    const { grade, scale } = gradeOf(rank);
    return { ...bird, rank, id: `rank-${grade}${scale[0]}` as RankedId };
  });
