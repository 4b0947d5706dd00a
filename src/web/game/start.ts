import { unwrap } from '../../rules/result.ts';
import { newLog } from '../../table/log.ts';
import type { Setup } from '../../table/setup.ts';
import { goTo, type Route } from '../route.ts';
import { newGameId, saveGame } from '../storage/games.ts';

/** Keeps a new game with a sound setup, and shows it. The game's screen leads back to `from`. */
export async function startGame(setup: Setup, { from }: { from?: Route } = {}): Promise<void> {
  const id = newGameId();
  await saveGame(id, unwrap(newLog(setup, Date.now())), 0);
  goTo({ page: 'game', id, from });
}

/** The seed of a game's bots. It follows from the id, so it needs no storing. */
export function seedOf(id: string): number {
  return Number.parseInt(id.slice(0, 8), 16) || 0;
}

export function reviewOfKept(id: string): Route {
  return { page: 'review', path: ['kept', id] };
}
