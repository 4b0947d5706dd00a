import type { Outage, Time } from '../../host/ports.ts';
import type { Database } from './database.ts';

/** How often each node writes the time into the shared row. */
export const BEAT = 500;

/** A longer gap is an outage. A node that has just started, or has just failed to write, knows of shorter ones. */
const LONGEST_GAP = 2000;

/** The database's time, and the spans of it in which no node was serving. */
export class Heartbeat implements Time {
  /** If a timer is late after all, the search for games that are due makes up for it. */
  readonly isSteady = true;
  /** Why the last beat could not be written. */
  failure: Error | null = null;
  readonly #db: Database;
  readonly #local: Time;
  readonly #outages: Outage[] = [];
  readonly #onOutage: (outage: Outage) => void;
  #offset = 0;
  /** By the local clock. Null at the start, and after a failure. */
  #lastBeat: number | null = null;
  #beating: Promise<void> | null = null;

  /** `local` only has to run steadily. What time it shows does not matter. */
  constructor(db: Database, local: Time, onOutage: (outage: Outage) => void) {
    this.#onOutage = onOutage;
    this.#db = db;
    this.#local = local;
  }

  now(): number {
    return Math.round(this.#local.now() + this.#offset);
  }

  after(delay: number, callback: () => void): () => void {
    return this.#local.after(delay, callback);
  }

  /** Rejects if the database cannot be reached: until it can, nothing may be judged by the clock. */
  async outagesAfter(time: number): Promise<readonly Outage[]> {
    const asked = this.#local.now();
    // A beat that is under way may have begun before the outage, and so know nothing of it.
    while (this.#lastBeat === null || asked - this.#lastBeat > LONGEST_GAP) await this.beat();
    return this.#outages.slice(this.#outages.findLastIndex(({ until }) => until <= time) + 1);
  }

  beat(): Promise<void> {
    this.#beating ??= this.#write()
      .catch((error) => {
        this.#lastBeat = null;
        this.failure = error;
        throw error;
      })
      .finally(() => {
        this.#beating = null;
      });
    return this.#beating;
  }

  async #write(): Promise<void> {
    const allowedGap = this.#lastBeat === null ? BEAT : LONGEST_GAP;
    const known = this.#outages.at(-1)?.until ?? 0;
    const { asked, outages } = await this.#db.change(async ({ sql, lock }) => {
      const [last] = await lock(sql.selectFrom('heartbeat').select('at'));
      const asked = this.#local.now();
      const now = await this.#db.now(sql);
      // The database read its clock between the question and the answer. An offset that fits this is kept.
      this.#offset = Math.min(Math.max(this.#offset, now - this.#local.now()), now - asked);
      if (last && now - last.at > allowedGap) {
        await sql.insertInto('outages').values({ since: last.at, until: now }).execute();
        await sql.updateTable('running').set({ due: now }).where('held', '=', 1).execute();
      }
      await sql
        .insertInto('heartbeat')
        .values({ id: 1, at: now })
        .onConflict((row) => row.column('id').doUpdateSet({ at: now }))
        .execute();
      const newer = sql.selectFrom('outages').selectAll().where('until', '>', known).orderBy('until');
      return { asked, outages: await newer.execute() };
    });
    for (const outage of outages) this.#outages.push(outage);
    this.#lastBeat = asked;
    this.failure = null;
    if (outages.length > 0) this.#onOutage(outages[outages.length - 1]);
  }
}
