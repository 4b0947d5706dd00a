// The hash that a server showed for each game's dice. A check against a hash shown only afterwards proves nothing.
import { readLocal, writeLocal } from './local.ts';

const KEY = 'skipstone.seals.v1';
const GAMES_KEPT = 50;

const shownInThisTab = new Map<string, string>();

/** The first hash that this browser was shown for a game, which is `hash` if that is the first. */
export function firstSeal(game: string, hash: string): string {
  const kept = readLocal(KEY);
  const first = shownInThisTab.get(game) ?? kept[game];
  if (typeof first === 'string') return first;
  shownInThisTab.set(game, hash);
  writeLocal(KEY, Object.fromEntries([...Object.entries(kept), [game, hash]].slice(-GAMES_KEPT)));
  return hash;
}
