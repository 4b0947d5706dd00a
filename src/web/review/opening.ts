// The three ways in which a file comes in: chosen, dropped or pasted.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { MAX_BYTES, TOO_LARGE } from '../../sgf/problem.ts';
import { goTo, type Route } from '../route.ts';
import { type Collection, collection, readCollection } from './collection.ts';
import { REVIEWING, type Source, setSource } from './open.ts';
import { OPENING } from './words.ts';

export const OPEN_PAGE: Route = { page: 'review' };

/** Why the last file could not even be read. */
export const fileFault = signal<string | null>(null);

export function openSource(next: Source): void {
  setSource(next);
  goTo(REVIEWING);
}

/** A lone game is shown at once. The games of a collection, and any fault, are shown on the page that opens files. */
export async function openContent(content: Collection['content'], encoding?: string): Promise<void> {
  fileFault.value = null;
  const reading = readCollection(content, encoding);
  if (collection.value?.games.length !== 1) goTo(OPEN_PAGE);
  const games = (await reading)?.games;
  if (games?.length === 1 && games[0].ok) openSource(games[0].value.source);
  else if (games?.length === 1) goTo(OPEN_PAGE);
}

export async function openFiles([file, ...others]: readonly File[]): Promise<void> {
  if (others.length > 0) return refuseFile(OPENING.oneAtATime);
  if (file.size > MAX_BYTES) return refuseFile(TOO_LARGE.message);
  const bytes = await file.arrayBuffer().catch(() => null);
  return bytes ? openContent(new Uint8Array(bytes)) : refuseFile(OPENING.unreadable);
}

function refuseFile(reason: string): void {
  collection.value = null;
  fileFault.value = reason;
  goTo(OPEN_PAGE);
}

/** Takes a file or text that is dropped or pasted anywhere but into a field. */
export function useDropAndPaste(): void {
  useEffect(() => {
    function receive(event: Event, data: DataTransfer | null): void {
      const files = [...(data?.files ?? [])];
      const isInField = event.target instanceof Element && event.target.matches('textarea, input[type=text]');
      const text = isInField ? '' : data?.getData('text/plain');
      if (files.length === 0 && !text) return;
      event.preventDefault();
      void (files.length > 0 ? openFiles(files) : openContent(text ?? ''));
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
}
