// A table holds every earlier board, a kilobyte or more for each move. With thousands of games that is most of the heap,
// and the longer a collection of garbage takes, the longer moves wait. Yet few commands look back more than a turn or two.
import { unwrap } from '../../rules/result.ts';
import type { TableEvent } from '../../table/events.ts';
import { replay } from '../../table/log.ts';
import type { Moment, Table } from '../../table/state.ts';

/** The turns at which a game is folded are this far apart. */
const TURNS_A_FOLD = 4;

/** Keeps a game's past as the text of its events, and plays that again if anything does look further back. */
export class FoldedPast {
  readonly #texts: string[] = [];
  #recent: TableEvent[] = [];
  #foldedAt = 0;

  /** Takes all of a game's events in order, with the table that they lead to. That stays equal to what it was. */
  note(events: readonly TableEvent[], table: Table): void {
    const { stoneCount, peakStoneCount } = table.moment.position;
    this.#recent = this.#recent.concat(events);
    // After a capture, each move is compared with earlier boards for a repetition.
    if (table.turn < this.#foldedAt + TURNS_A_FOLD || stoneCount < peakStoneCount) return;
    this.#foldedAt = table.turn;
    const length = this.#texts.push(this.#recent.map((event) => JSON.stringify(event)).join());
    this.#recent = [];
    fold(table, this.#texts, length);
  }
}

/** Each player's last turn stays, since every view asks whether it could be taken back. */
const oldestKept = ({ moment }: Table): Moment | null => moment.earlier?.earlier ?? null;

function fold(table: Table, texts: readonly string[], length: number): void {
  const oldest = oldestKept(table);
  if (!oldest) return;
  let twin: Moment | null;
  const unfolded = (): Moment | null =>
    (twin ??= oldestKept(unwrap(replay(JSON.parse(`[${texts.slice(0, length)}]`)))));
  defer(oldest, 'earlier', () => unfolded()?.earlier ?? null);
  defer(oldest.position, 'previous', () => unfolded()?.position.previous ?? null);
}

function defer<T, Key extends keyof T>(holder: T, key: Key, get: () => T[Key]): void {
  Object.defineProperty(holder, key, { get });
}
