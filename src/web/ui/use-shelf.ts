import { useEffect, useState } from 'preact/hooks';
import { loadShelf, type Shelf } from '../storage/shelf.ts';

/** The kept games, null until they are read, and a way to read them again. */
export function useShelf(): [Shelf | null, () => void] {
  const [shelf, setShelf] = useState<Shelf | null>(null);
  const reload = (): void => void loadShelf().then(setShelf);
  useEffect(reload, []);
  return [shelf, reload];
}
