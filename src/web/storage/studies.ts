// A study is a game or a position that the user has edited in the review. Each is kept in IndexedDB under its id.
import { signal } from '@preact/signals';
import { del, entries, get, update } from 'idb-keyval';
import { isDate } from '../../rules/clock.ts';
import { COLORS, type Color } from '../../rules/color.ts';
import { database, faultBehind, type StorageFault } from './database.ts';
import { newGameId } from './games.ts';
import { askToPersist } from './persistence.ts';
import { UnsavedItems } from './unsaved.ts';

/** What a review is of. */
export interface Source {
  /** One game. */
  readonly sgf: string;
  /** The player whose review it is, where one is known. */
  readonly side?: Color;
  /** What the reader repaired or guessed, in words. */
  readonly notes?: readonly string[];
}

export interface Study extends Source {
  readonly editedAt: number;
}

interface Unsaved {
  readonly study: Study;
  /** The text that the edits were made to. */
  readonly base: string;
  readonly fault?: StorageFault;
}

/** The study that this tab last had to keep under a new id, since another tab saved other edits under the old. */
export const lastStudyFork = signal<{ readonly from: string; readonly to: string } | null>(null);

const withStore = database('skipstone.studies', 'studies');
const unsaved = new UnsavedItems<Unsaved>('skipstone.unsaved-studies.v1', ({ study }) => isStudy(study));
let writing = Promise.resolve();

export function isStudy(value: unknown): value is Study {
  const { sgf, side, notes = [], editedAt }: Partial<Record<keyof Study, unknown>> = value ?? {};
  return (
    typeof sgf === 'string' &&
    isDate(editedAt) &&
    [...COLORS, undefined].some((known) => known === side) &&
    Array.isArray(notes) &&
    notes.every((note) => typeof note === 'string')
  );
}

export async function loadStudy(id: string): Promise<Study | undefined> {
  const found =
    unsaved.items.get(id)?.study ?? (await withStore((store) => get(id, store)).catch(() => null));
  return isStudy(found) ? found : undefined;
}

export async function loadAllStudies(): Promise<Map<string, Study>> {
  const held = [...unsaved.items];
  const stored = await withStore((store) => entries<string, Study>(store)).catch(() => []);
  const studies = new Map(stored.filter(([, study]) => isStudy(study)));
  for (const [id, { study }] of held) studies.set(id, study);
  return studies;
}

export async function deleteStudy(id: string): Promise<void> {
  await writing;
  unsaved.set(id, null);
  // One that the browser will not delete stays in the list, which says enough.
  await withStore((store) => del(id, store)).catch(() => {});
}

/** Keeps a study that was made from the text `base`. The tab holds it from now on, until the browser has it. */
export function saveStudy(id: string, study: Study, base: string): Promise<void> {
  askToPersist();
  unsaved.set(id, { base, ...unsaved.items.get(id), study });
  return saveUnsavedStudies();
}

export function saveUnsavedStudies(): Promise<void> {
  writing = writing.then(async () => {
    // A copy that `write` adds to the map gets its turn in this same loop.
    for (const [id, held] of unsaved.items) await write(id, held);
  });
  return writing;
}

/** The check for another tab's edits and the write are one transaction. */
async function write(id: string, { study, base }: Unsaved): Promise<void> {
  let isOvertaken = false;
  const keepUnlessOvertaken = (stored = study): Study => {
    isOvertaken = stored.sgf !== base && stored.sgf !== study.sgf;
    return isOvertaken ? stored : study;
  };
  const fault = await withStore((store) => update(id, keepUnlessOvertaken, store)).catch(faultBehind);
  const latest = unsaved.items.get(id)?.study;
  if (!latest) return;
  if (fault) return unsaved.set(id, { study: latest, base, fault });
  if (!isOvertaken) return unsaved.set(id, latest === study ? null : { study: latest, base: study.sgf });
  const copy = newGameId();
  unsaved.set(copy, { study: latest, base });
  unsaved.set(id, null);
  lastStudyFork.value = { from: id, to: copy };
}
