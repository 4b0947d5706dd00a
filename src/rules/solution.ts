// What the solver finds, as plain data, kept here so that a page can show it without loading the engine.
import type { Color } from './color.ts';
import type { Move, Point } from './point.ts';

/** How long the solver thinks, unless it is told otherwise. */
export const DEFAULT_SECONDS = 5;

/** What becomes of a group if both sides play their best. A group that gets out to safety is alive. */
export type Fate = 'dead' | 'ko' | 'seki' | 'alive';

/** How stones are lost: by the next move, in a ladder, by any other chase, or shut in without two eyes. */
export type Undoing = 'capture' | 'ladder' | 'trap' | 'no-eyes';

/** A first move, and what comes of it. */
export interface Try {
  readonly move: Move;
  /** Whether it does as well as any move can. Null if the time ran out before that was known. */
  readonly isRight: boolean | null;
  /** The group's fate after it, if that was read out. */
  readonly fate: Fate | null;
  /** The move, and the best play for both after it: the solution of a right move, or the refutation of a wrong one. */
  readonly line: readonly Move[];
}

export interface Solution {
  /** Who moves first. */
  readonly toPlay: Color;
  /** The stones that the fight is about. Null if no group's fate is open, and `move` is just the best one nearby. */
  readonly group: { readonly color: Color; readonly stones: readonly Point[] } | null;
  /** A pass if the group's fate is the same whoever moves first. */
  readonly move: Move;
  readonly fate: Fate | null;
  /** If not, the move, the fate and the line are the best guess. */
  readonly proven: boolean;
  /** The main line. The colours take turns. */
  readonly line: readonly Move[];
  /** The bounds of the proof: the empty points where the group may play. Stones around them are taken to be safe. */
  readonly area: readonly Point[];
  /** The first moves that were read, right ones first. Empty for a guess. */
  readonly tries: readonly Try[];
}

/** Whether the player to move can neither save nor kill the group. */
export function isInVain({ toPlay, group, fate }: Pick<Solution, 'toPlay' | 'group' | 'fate'>): boolean {
  return group?.color === toPlay ? fate === 'dead' : fate === 'alive' || fate === 'seki';
}
