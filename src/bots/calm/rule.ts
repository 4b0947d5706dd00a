import type { Scene } from './scene.ts';
import type { Spot } from './spot.ts';

/**
 * One thing that a player looks for in a move. It names the cases that the move falls under, none if it
 * has nothing to say, and each case has a fitted weight. Names hold no spaces; a new one calls for a new fit.
 */
export type Rule = (scene: Scene, spot: Spot) => string[];

/** Names an amount by the highest of these rising steps that it reaches, or by the first. */
export function stepOf(amount: number, steps: readonly number[]): number {
  return steps.findLast((step) => amount >= step) ?? steps[0];
}

/** Names a number of stones. */
export function stonesIn(chains: readonly { readonly size: number }[]): string {
  const stones = chains.reduce((sum, { size }) => sum + size, 0);
  return `${stepOf(stones, [1, 2, 3, 6])}-stones`;
}

/** Names how much it seems to matter who plays here first. Less than two points is lost in the noise. */
export function urgencyOf({ prospects }: Scene, { vertex }: Spot): string[] {
  const urgency = prospects.urgency[vertex];
  return urgency < 2 ? [] : [`urgency:${stepOf(urgency, [2, 4, 6, 9, 13])}`];
}

export function boardOf(scene: Scene): string {
  return scene.isLarge ? 'large' : 'small';
}
