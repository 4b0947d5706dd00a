import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readGames, type SgfGame } from '../src/sgf/read.ts';

/** The readable games of an SGF collection, which may be gzipped. The others are counted on standard error. */
export function* readCollection(path: string): Generator<SgfGame> {
  const bytes = readFileSync(path);
  let unreadable = 0;
  for (const game of readGames(path.endsWith('.gz') ? gunzipSync(bytes) : bytes)) {
    if (game.ok) yield game.value;
    else unreadable++;
  }
  if (unreadable > 0) console.error(`${path}: left out ${unreadable} that could not be read`);
}
