// A table message leaves out the turns that its reader has, so it is as short late in a game as early.
import type { Turn } from '../rules/position.ts';
import type { TableView } from '../table/view.ts';

interface Delta {
  readonly kept: number;
  readonly view: TableView;
}

/** The view without the turns that it shares with `known`. */
export function shorten(view: TableView, known: readonly Turn[]): Delta {
  const { turns } = view.record;
  let kept = 0;
  while (kept < known.length && kept < turns.length && isSameTurn(known[kept], turns[kept])) kept++;
  return { kept, view: { ...view, record: { ...view.record, turns: turns.slice(kept) } } };
}

/** The whole view, from the one before it and a table message. */
export function mergeView(previous: TableView | null | undefined, { kept, view }: Delta): TableView {
  const turns = [...(previous?.record.turns.slice(0, kept) ?? []), ...view.record.turns];
  return { ...view, record: { ...view.record, turns } };
}

function isSameTurn(a: Turn, b: Turn): boolean {
  return a.color === b.color && a.move === b.move && a.aim === b.aim && a.drift === b.drift;
}
