// Each game is its event log, kept in IndexedDB under its id.
import { signal } from '@preact/signals';
import { createStore, del, entries, get, type UseStore, update } from 'idb-keyval';
import type { Journal } from '../../host/ports.ts';
import type { TableEvent } from '../../table/events.ts';
import { setUnsaved, unsaved } from './unsaved.ts';

export type Log = readonly TableEvent[];

/** The game that this tab last had to keep under a new id, since another tab saved other moves under the old. */
export const lastFork = signal<{ readonly from: string; readonly to: string } | null>(null);

const otherTabs = new BroadcastChannel('skipstone.games');
let opened: UseStore | undefined;

export function newGameId(): string {
  // Unlike randomUUID, this is there on a page served over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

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
  await saveUnsaved();
}

/** Tries again to keep what the browser has refused. */
export async function saveUnsaved(): Promise<void> {
  for (const [id, { log }] of unsaved.value) await saveGame(id, log, log.length);
}

/**
 * Keeps a log that had `known` events when this tab last read or wrote it. False, with nothing changed, if
 * another tab has added to it since. The check and the write are one transaction.
 */
export async function saveGame(id: string, log: Log, known: number): Promise<boolean> {
  const held = unsaved.value.get(id);
  const saved = held?.saved ?? known;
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
  if (isOvertaken && !held) return false;
  if (isOvertaken) await fork(id, log);
  else otherTabs.postMessage(id);
  setUnsaved(id, null);
  return true;
}

/** Moves that only this tab has cannot be merged with another tab's, and neither may be thrown away. */
async function fork(id: string, log: Log): Promise<void> {
  const copy = newGameId();
  await saveGame(copy, log, 0);
  lastFork.value = { from: id, to: copy };
}

export function journalFor(id: string, loaded: Log): Journal {
  let log = loaded;
  const earlierFork = lastFork.peek();
  const currentId = (): string => {
    const latest = lastFork.peek();
    return latest !== earlierFork && latest?.from === id ? latest.to : id;
  };
  return {
    async append(events, length) {
      const longer = [...log.slice(0, length), ...events];
      const isKept = await saveGame(currentId(), longer, length);
      if (isKept) log = longer;
      return isKept;
    },
    async readAfter(length) {
      const latest = await loadGame(currentId());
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
