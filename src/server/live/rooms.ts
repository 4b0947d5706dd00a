import { Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import type { Notice } from '../storage/database.ts';
import { claimDue, renewHolds } from '../storage/due.ts';
import { Room } from './room.ts';

/** A room that stays open until `release` is called. */
export interface Visit {
  readonly room: Room;
  release(): void;
}

/** The games that this node holds: those that someone uses, and those that it thinks for. */
export class Rooms {
  readonly #services: Services;
  readonly #maxGames: number;
  readonly #open = new Map<string, { readonly room: Room; users: number }>();

  constructor(services: Services, maxGames: number) {
    this.#services = services;
    this.#maxGames = maxGames;
  }

  get all(): Room[] {
    return [...this.#open.values()].map(({ room }) => room);
  }

  /** Past its limit, a node would make all of its games slow. */
  checkSpace(): void {
    if (this.#open.size < this.#maxGames) return;
    if (this.all.filter((room) => !room.isOver).length >= this.#maxGames) throw new Refused('server-full');
  }

  /** The room as the database has it now. */
  async visit(id: string): Promise<Visit> {
    const entry = this.#open.get(id) ?? { room: new Room(this.#services, id), users: 0 };
    this.#open.set(id, entry);
    entry.users++;
    const release = (): void => void entry.users--;
    try {
      await entry.room.refresh();
    } catch (error) {
      release();
      throw error;
    }
    return { room: entry.room, release };
  }

  async use<T>(id: string, work: (room: Room) => T | Promise<T>): Promise<T> {
    const { room, release } = await this.visit(id);
    try {
      return await work(room);
    } finally {
      release();
    }
  }

  hear(notice: Notice, certain: boolean): void {
    const [about, id] = notice;
    if (about === 'player') {
      for (const { room } of this.#open.values()) if (room.seats(id)) room.inBackground(room.refresh());
      return;
    }
    const room = this.#open.get(id)?.room;
    if (!room) return;
    if (notice[0] === 'voice') room.audience.playVoice(notice[2], notice[3]);
    else if (about === 'log') room.hearOfEvents(certain);
    else room.inBackground(about === 'info' ? room.refresh() : room.readChat());
  }

  /** The routine of a node: close idle rooms, keep its promises, and take up what is due. */
  async sweep(): Promise<void> {
    const { db, time, metrics, log } = this.#services;
    const thinking: string[] = [];
    for (const [id, { room, users }] of this.#open) {
      if (room.isThinking) thinking.push(id);
      if (users > 0 || room.isThinking) room.mend();
      else {
        room.close();
        this.#open.delete(id);
      }
    }
    metrics.rooms.set(this.#open.size);
    metrics.thinking.set(thinking.length);
    await renewHolds(db, thinking, time.now());
    for (const game of await claimDue(db, time.now()))
      this.use(game, (room) => room.takeOver()).catch((err) => log.warn({ err, game }, 'game cannot go on'));
  }

  close(): void {
    for (const room of this.all) room.close();
  }
}
