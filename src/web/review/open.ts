// The game under review. It is kept for as long as the tab lives, so that a reload loses no variation or comment.
// This file is light, for other parts of the app to import.
import { signal } from '@preact/signals';
import type { Color } from '../../rules/color.ts';
import { goTo, type Route } from '../route.ts';

export interface Source {
  /** One game. */
  readonly sgf: string;
  /** The player whose review it is, where one is known. */
  readonly side?: Color;
  /** The id of the kept game that it is. */
  readonly kept?: string;
  /** What the reader repaired or guessed, in words. */
  readonly notes?: readonly string[];
  /** The record with the user's own variations and comments, once there are any. */
  readonly edited?: string;
}

const KEY = 'skipstone.review.v1';

export const REVIEWING: Route = { page: 'review', path: ['game'] };

function stored(): Source | null {
  try {
    const found = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    return typeof found?.sgf === 'string' ? found : null;
  } catch {
    return null;
  }
}

export const source = signal(stored());

/** Where the browser has no room, the game is still there until the page is reloaded. */
export function keepForReload(kept: Source): void {
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(kept));
  } catch {}
}

export function setSource(next: Source): void {
  source.value = next;
  keepForReload(next);
}

/** Shows the review of a game in place of the present address. */
export function openReview(sgf: string, side?: Color): void {
  if (source.value?.sgf !== sgf) setSource({ sgf, side });
  goTo(REVIEWING, { replace: true });
}
