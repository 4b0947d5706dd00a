import type { CommandResult, Journal } from '../../host/ports.ts';
import type { TableEvent } from '../../table/events.ts';
import type { Services } from '../services.ts';
import type { Change } from '../storage/database.ts';
import { progressOf } from '../storage/progress.ts';
import { recordResult } from '../storage/results.ts';
import { Receipts } from './receipts.ts';

/** What the server knows of a command, and the table does not. */
export interface Envelope {
  /** The same for every copy of one message. */
  readonly receipt?: string;
  /** Stored in the same transaction as the command's events. */
  readonly alongside?: (change: Change) => Promise<void>;
}

/** One game's log in the database, and all that is stored with its events. */
export class GameJournal implements Journal {
  readonly #services: Services;
  readonly #game: string;
  readonly #receipts = new Receipts();
  /** Whether this node wrote the latest events, or has claimed the game since. If so, the thinking is its to do. */
  inCharge = false;
  isWriting = false;

  constructor(services: Services, game: string) {
    this.#services = services;
    this.#game = game;
  }

  hasLogged(receipt: string | undefined): boolean {
    return receipt !== undefined && this.#receipts.has(receipt);
  }

  async append(
    events: readonly TableEvent[],
    length: number,
    { table, envelope = {} }: CommandResult,
  ): Promise<boolean> {
    const { receipt, alongside } = envelope as Envelope;
    // Two copies can be on their way at once, through two sockets or two nodes.
    if (this.hasLogged(receipt)) throw new Error('The command has been carried out already');
    const changesResult = events.some(({ type }) => type === 'ended' || type === 'ruled');
    const withResult = async (change: Change): Promise<void> => {
      await alongside?.(change);
      await recordResult(change, this.#game, table);
    };
    const stopTimer = this.#services.metrics.appends.startTimer();
    this.isWriting = true;
    const stored = await this.#services.events
      .append({
        game: this.#game,
        length,
        events,
        receipt: receipt ?? null,
        next: progressOf(table, this.#services.time.now(), { thinks: true }),
        alongside: changesResult ? withResult : alongside,
      })
      .finally(() => {
        this.isWriting = false;
      });
    stopTimer();
    if (stored && receipt !== undefined) this.#receipts.add(receipt);
    if (stored) this.inCharge = true;
    return stored;
  }

  async readAfter(length: number): Promise<readonly TableEvent[]> {
    const logged = await this.#services.events.readAfter(this.#game, length);
    for (const { receipt } of logged) if (receipt !== null) this.#receipts.add(receipt);
    if (logged.length > 0) this.inCharge = false;
    return logged.map(({ event }) => event);
  }
}
