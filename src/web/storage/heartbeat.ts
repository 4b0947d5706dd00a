// When a game was last on a screen, so that its clock loses nothing while the app is closed.
import { readLocal, writeLocal } from './local.ts';

const KEY = 'skipstone.heartbeat.v1';
const INTERVAL = 1000;

/** 0 if it is not known. */
export function lastSeen(id: string): number {
  const { game, at } = readLocal(KEY);
  return game === id && typeof at === 'number' ? at : 0;
}

/** Beats until the function returned is called. */
export function startHeartbeat(id: string): () => void {
  const timer = setInterval(() => writeLocal(KEY, { game: id, at: Date.now() }), INTERVAL);
  return () => clearInterval(timer);
}
