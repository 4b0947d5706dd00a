// The game under review. It is kept for as long as the tab lives, so that a reload loses no variation or comment.
// This file is light, for other parts of the app to import.
import { signal } from '@preact/signals';
import type { Color } from '../../rules/color.ts';
import { goTo, type Route } from '../route.ts';
import { readLocal, writeLocal } from '../storage/local.ts';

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

const KEYS = { open: 'skipstone.review.v1', aside: 'skipstone.review.aside.v1' };

export const REVIEWING: Route = { page: 'review', path: ['game'] };

function stored(key: string): Source | null {
  const found: Partial<Source> = readLocal(key, 'tab');
  return typeof found.sgf === 'string' ? { ...found, sgf: found.sgf } : null;
}

/** Where the browser has no room, the game is there until a reload, which must not bring back an older one. */
function store(key: string, kept: Source | null): void {
  if (!kept || !writeLocal(key, kept, 'tab')) writeLocal(key, {}, 'tab');
}

export const source = signal(stored(KEYS.open));

/** The last game with edits that had to make way for another, so that a stray drop or paste loses nothing. */
export const setAside = signal(stored(KEYS.aside));

/** `source` with the edits made since it was opened. */
let latest = source.value;

export function keepForReload(kept: Source): void {
  latest = kept;
  store(KEYS.open, kept);
}

export function setSource(next: Source): void {
  if (latest?.edited !== undefined) setAside.value = latest;
  else if (setAside.value === next) setAside.value = null;
  source.value = next;
  keepForReload(next);
  store(KEYS.aside, setAside.value);
}

/** Shows the review of a game in place of the present address. */
export function openReview(sgf: string, side?: Color): void {
  if (source.value?.sgf !== sgf) setSource({ sgf, side });
  goTo(REVIEWING, { replace: true });
}
