// A file that the user has opened, read a few games at a time so that the page stays alive.
import { signal } from '@preact/signals';
import { ok, type Result, refuse } from '../../rules/result.ts';
import { describeProblem } from '../../sgf/problem.ts';
import { readGames, type SgfGame } from '../../sgf/read.ts';
import { formatTree } from '../../sgf/tree.ts';
import type { Source } from './open.ts';
import { describeGame, titleOf } from './words.ts';

export interface Entry {
  readonly title: string;
  readonly details: string;
  readonly source: Source;
}

export interface Collection {
  /** A file's bytes, or pasted text. */
  readonly content: Uint8Array | string;
  /** The user's choice, over whatever the file says. */
  readonly encoding?: string;
  /** So far. A game that cannot be read has the reason in its place. */
  readonly games: readonly Result<Entry, string>[];
  readonly isComplete: boolean;
}

const MILLISECONDS_AT_A_TIME = 40;

export const collection = signal<Collection | null>(null);

/** Resolves to the whole collection, or to null if another has taken its place meanwhile. */
export async function readCollection(
  content: Collection['content'],
  encoding?: string,
): Promise<Collection | null> {
  const games: Result<Entry, string>[] = [];
  const publish = (isComplete: boolean): Collection => {
    collection.value = { content, encoding, games, isComplete };
    return collection.value;
  };
  publish(false);
  let started = performance.now();
  for (const game of readGames(content, { encoding })) {
    games.push(game.ok ? ok(entryOf(game.value)) : refuse(describeProblem(game.error)));
    if (performance.now() - started < MILLISECONDS_AT_A_TIME) continue;
    publish(false);
    await new Promise((resume) => setTimeout(resume));
    if (collection.value?.games !== games) return null;
    started = performance.now();
  }
  return publish(true);
}

function entryOf(game: SgfGame): Entry {
  const source = { sgf: formatTree(game.root), notes: game.warnings.map(describeProblem) };
  return { title: titleOf(game), details: describeGame(game), source };
}

/** The open file, if a source is one of its games. */
export function fileOf(source: Source): Collection | null {
  return collection.value?.games.some((game) => game.ok && game.value.source === source)
    ? collection.value
    : null;
}
