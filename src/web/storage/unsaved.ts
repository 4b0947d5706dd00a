// Games that the browser has refused to keep. The tab holds them, through a reload too if it may.
import { computed, signal } from '@preact/signals';
import type { TableEvent } from '../../table/events.ts';
import { readLocal, writeLocal } from './local.ts';

const KEY = 'skipstone.unsaved.v1';

export interface Unsaved {
  readonly log: readonly TableEvent[];
  /** How many of its events the store is known to hold. */
  readonly saved: number;
  readonly fault: 'full' | 'blocked';
}

function isUnsaved(entry: [string, unknown]): entry is [string, Unsaved] {
  return Array.isArray((entry[1] as Partial<Unsaved> | null)?.log);
}

/** By id. */
export const unsaved = signal<ReadonlyMap<string, Unsaved>>(
  new Map(Object.entries(readLocal(KEY, 'tab')).filter(isUnsaved)),
);

/** Why some game exists only in this tab, if one does. */
export const storageFault = computed(() => [...unsaved.value.values()].at(-1)?.fault ?? null);

export function setUnsaved(id: string, game: Unsaved | null): void {
  if (!game && !unsaved.value.has(id)) return;
  const games = new Map(unsaved.value);
  if (game) games.set(id, game);
  else games.delete(id);
  unsaved.value = games;
  writeLocal(KEY, Object.fromEntries(games), 'tab');
}

// The browser asks before the tab is closed.
addEventListener('beforeunload', (event) => {
  if (storageFault.value) event.preventDefault();
});
