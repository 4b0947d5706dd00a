// Each game is its event log, kept in IndexedDB under its id. What the browser refuses is held in memory.
import { computed, signal } from '@preact/signals';
import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';
import type { Journal } from '../../host/ports.ts';
import type { TableEvent } from '../../table/events.ts';

export type Log = readonly TableEvent[];

export type StorageFault = 'full' | 'blocked' | 'diverged';

interface Unsaved {
  readonly log: Log;
  /** How many of its events the store is known to hold. */
  readonly saved: number;
  readonly fault: StorageFault;
}

const unsaved = signal<ReadonlyMap<string, Unsaved>>(new Map());
const otherTabs = new BroadcastChannel('skipstone.games');
let opened: UseStore | undefined;

/** Why some game exists only in this tab, if one does. */
export const storageFault = computed(() => [...unsaved.value.values()].at(-1)?.fault ?? null);

/** Runs a request, opening the database afresh after a failure. */
async function withStore<T>(request: (store: UseStore) => Promise<T>): Promise<T> {
  try {
    opened ??= createStore('skipstone', 'games');
    return await request(opened);
  } catch (error) {
    opened = undefined;
    throw error;
  }
}

function setUnsaved(id: string, game: Unsaved | null): void {
  const games = new Map(unsaved.value);
  if (game) games.set(id, game);
  else games.delete(id);
  unsaved.value = games;
}

function readStored(id: string): Promise<Log | undefined> {
  return withStore((store) => get<Log>(id, store)).catch(() => undefined);
}

export async function loadGame(id: string): Promise<Log | undefined> {
  return unsaved.value.get(id)?.log ?? readStored(id);
}

export async function loadAllGames(): Promise<Map<string, Log>> {
  const games = new Map(await withStore((store) => entries<string, Log>(store)).catch(() => []));
  for (const [id, { log }] of unsaved.value) games.set(id, log);
  return games;
}

export async function deleteGame(id: string): Promise<void> {
  setUnsaved(id, null);
  // A game that the browser will not delete stays in the list, which says enough.
  await withStore((store) => del(id, store)).catch(() => {});
}

/**
 * Keeps a log that had `known` events when this tab last read or wrote it. False, with nothing changed, if
 * another tab has added to it since. The check and the write are one transaction.
 */
export async function saveGame(id: string, log: Log, known: number): Promise<boolean> {
  const saved = unsaved.value.get(id)?.saved ?? known;
  let isOvertaken = false;
  const keepUnlessOvertaken = (stored: Log = []): Log => {
    isOvertaken = stored.length > saved;
    return isOvertaken ? stored : log;
  };
  try {
    await withStore((store) => update(id, keepUnlessOvertaken, store));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    setUnsaved(id, { log, saved, fault: isFull ? 'full' : 'blocked' });
    return true;
  }
  if (isOvertaken && saved === known) return false;
  // Moves that only this tab has cannot be merged with another tab's, and neither may be thrown away.
  setUnsaved(id, isOvertaken ? { log, saved, fault: 'diverged' } : null);
  otherTabs.postMessage(id);
  return true;
}

export function journalFor(id: string, loaded: Log): Journal {
  let log = loaded;
  return {
    async append(events, length) {
      const longer = [...log.slice(0, length), ...events];
      const isKept = await saveGame(id, longer, length);
      if (isKept) log = longer;
      return isKept;
    },
    async readAfter(length) {
      const latest = await loadGame(id);
      if (latest && latest.length > length) log = latest;
      return log.slice(length);
    },
  };
}

/** Calls back when another tab adds to the game, until the function returned is called. */
export function watchGame(id: string, changed: () => void): () => void {
  const listener = ({ data }: MessageEvent): void => {
    if (data === id) changed();
  };
  otherTabs.addEventListener('message', listener);
  return () => otherTabs.removeEventListener('message', listener);
}
