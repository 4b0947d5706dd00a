// A table holds every earlier board, a kilobyte or more for each move. With thousands of games that is most of the heap,
// and the longer a collection of garbage takes, the longer moves wait. Yet few commands look back more than a turn or two.
import type { Board } from '../../rules/board.ts';
import type { Position } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import type { TableEvent } from '../../table/events.ts';
import { replay } from '../../table/log.ts';
import type { Moment, Table } from '../../table/state.ts';

/** The turns at which a game is folded are at least this far apart. */
const TURNS_A_FOLD = 4;

/** After a replay, a game stays unfolded for a turn for every so many events. So no player can make it replay all the time. */
const REPLAYED_A_TURN = 16;

/** Keeps a game's past as the text of its events, and plays that again if anything does look further back. */
export class FoldedPast {
  readonly #texts: string[] = [];
  /** Of the boards that have been folded, so that a move can be checked for a repetition without them. */
  readonly #hashes: number[] = [];
  #recent: TableEvent[] = [];
  #turn = 0;
  #nextFold = TURNS_A_FOLD;

  /** Takes all of a game's events in order, with the table that they lead to. That stays equal to what it was. */
  note(events: readonly TableEvent[], table: Table): void {
    const oldest = oldestKept(table);
    for (const event of events) this.#recent.push(event);
    this.#turn = table.turn;
    if (!oldest || table.turn < this.#nextFold) return;
    this.#texts.push(this.#recent.map((event) => JSON.stringify(event)).join());
    this.#recent = [];
    this.#nextFold = table.turn + TURNS_A_FOLD;
    this.#noteBoards(oldest.position);
    this.#foldBehind(oldest);
  }

  #noteBoards(latest: Position): void {
    for (let at: Position | null = latest; at; at = at.mayHaveHad ? null : at.previous)
      if (!this.#mayHaveHad(at.board)) this.#hashes.push(hashOf(at.board));
  }

  readonly #mayHaveHad = (board: Board): boolean => this.#hashes.includes(hashOf(board));

  #foldBehind(oldest: Moment): void {
    const { length } = this.#texts;
    let twin: Moment | null;
    const unfolded = (): Moment | null => (twin ??= oldestKept(this.#replay(length)));
    Object.defineProperty(oldest, 'earlier', { get: () => unfolded()?.earlier });
    Object.defineProperty(oldest.position, 'previous', { get: () => unfolded()?.position.previous });
    Object.defineProperty(oldest.position, 'mayHaveHad', { value: this.#mayHaveHad });
  }

  #replay(texts: number): Table {
    const log: TableEvent[] = JSON.parse(`[${this.#texts.slice(0, texts)}]`);
    this.#nextFold = Math.max(this.#nextFold, this.#turn + log.length / REPLAYED_A_TURN);
    return unwrap(replay(log));
  }
}

/** Each player's last turn stays, since every view asks whether it could be taken back. */
function oldestKept({ moment }: Table): Moment | null {
  return moment.earlier?.earlier ?? null;
}

/** FNV-1a. Two boards with one hash cost only a replay. */
function hashOf({ cells }: Board): number {
  let hash = 0x811c9dc5;
  for (const cell of cells)
    hash = Math.imul(hash ^ (cell === null ? 0 : cell === 'black' ? 1 : 2), 0x01000193);
  return hash;
}
