import { Host } from '../../host/host.ts';
import { serverText } from '../../messages/server.ts';
import type { Channel, ChatLine, GameInfo } from '../../protocol/answers.ts';
import { isPlayer, type Role } from '../../protocol/roles.ts';
import { byColor, COLORS, type Color } from '../../rules/color.ts';
import type { Command } from '../../table/commands.ts';
import type { TableEvent } from '../../table/events.ts';
import { type TableView, viewKey } from '../../table/view.ts';
import { found, Refused } from '../refused.ts';
import { coalesce } from '../repeat.ts';
import type { Services } from '../services.ts';
import { readLines } from '../storage/chat.ts';
import { readGame, type StoredGame } from '../storage/games.ts';
import type { StoredPlayer } from '../storage/players.ts';
import { Airtime } from './airtime.ts';
import { Audience, CHANNELS, type Client, type Stage } from './audience.ts';
import { FoldedPast } from './folded-past.ts';
import { type Envelope, GameJournal } from './journal.ts';

/** One game as this node holds it. Other nodes may hold it too; the database is the truth. */
export class Room implements Stage {
  readonly id: string;
  readonly lines: Record<Channel, readonly ChatLine[]> = { public: [], spectators: [] };
  /** When this node last had a reason to think that each player was connected, here or elsewhere. */
  readonly seenAt: Record<Color, number> = { black: 0, white: 0 };
  readonly airtime = byColor(() => new Airtime());
  readonly audience = new Audience(this);
  readonly #services: Services;
  readonly #journal: GameJournal;
  #stored: StoredGame | undefined;
  #host: Host | null = null;
  #closed = false;
  #behind = false;

  /** Reads everything anew, and shows the audience what has changed. */
  readonly refresh = coalesce(() => this.#load());
  readonly readChat = coalesce(() => this.#loadChat());

  constructor(services: Services, id: string) {
    this.id = id;
    this.#services = services;
    this.#journal = new GameJournal(services, id);
  }

  get info(): GameInfo {
    return found(this.#stored).info;
  }

  /** The table knows before the game's row has been read again. */
  get isOver(): boolean {
    return this.#host ? this.#host.table.phase.kind === 'over' : this.#stored?.info.status === 'over';
  }

  get isThinking(): boolean {
    return this.#host?.busy ?? false;
  }

  seats(player: string): boolean {
    return this.#stored?.seats.has(player) ?? false;
  }

  roleOf(player: StoredPlayer | null): Role {
    const seat = player && this.#stored?.seats.get(player.id);
    if (seat && seat !== 'organiser') return seat;
    return player?.moderator ? 'moderator' : 'spectator';
  }

  /** Null until the game starts. */
  view(role: Role): TableView | null {
    if (!this.#host) return null;
    const view = this.#host.view(role);
    const players = byColor((color) => {
      const player = view.setup.players[color];
      return player.bot
        ? player
        : { ...player, name: this.info.players[color]?.name ?? serverText('name.deleted') };
    });
    return { ...view, setup: { ...view.setup, players } };
  }

  viewKey(role: Role): unknown {
    return this.#host && viewKey(this.#host.table.setup, role);
  }

  /** Resolves once the command's events are on disk, or a copy's were. */
  async send(command: Command, envelope: Envelope = {}): Promise<void> {
    if (this.#journal.hasLogged(envelope.receipt)) return;
    if (!this.#host) await this.refresh();
    if (!this.#host) throw new Refused('not-now');
    try {
      const answer = await this.#host.send(command, envelope);
      if (!answer.ok) throw new Refused(answer.error);
    } catch (error) {
      if (!this.#journal.hasLogged(envelope.receipt)) throw error;
    }
  }

  enter(client: Client): void {
    const isFirstPlayer = !COLORS.some((color) => this.audience.has(color));
    if (isFirstPlayer) for (const color of COLORS) this.seenAt[color] = this.#services.time.now();
    this.audience.add(client);
    this.vouchForPlayers();
  }

  leave(client: Client): void {
    this.audience.remove(client);
    const role = this.roleOf(client.player);
    if (isPlayer(role) && !this.audience.has(role)) this.report(role, false);
  }

  /** Whether the table takes a person to be at this colour. */
  isPresent(color: Color): boolean {
    const table = this.#host?.table;
    return table?.goneSince[color] === null && table.phase.kind !== 'over' && !table.setup.players[color].bot;
  }

  /**
   * Reports the players who are here and whom the table misses. Another node reports a player gone when their socket
   * there closes, though they may have one here. A hidden page keeps a player present, but starts nobody's clock.
   */
  vouchForPlayers(): void {
    for (const color of COLORS) {
      const isHere = this.#host?.table.awaited[color]
        ? this.audience.isSeenBy(color)
        : this.audience.has(color);
      if (isHere && !this.isPresent(color)) this.report(color, true);
    }
  }

  report(color: Color, present: boolean): void {
    if (this.#closed || !this.#host || this.#host.table.phase.kind === 'over') return;
    this.inBackground(this.#host.send({ by: 'host', type: 'presence', color, present }));
  }

  /** The log has grown. If this process is `certain` of that while this room writes, the events are its own. */
  hearOfEvents(certain: boolean): void {
    if (!certain || !this.#journal.isWriting) this.inBackground(this.#host?.catchUp() ?? this.refresh());
  }

  /** Takes charge of whatever is due, in a room that is up to date. */
  async takeOver(): Promise<void> {
    this.#journal.inCharge = true;
    this.#host?.retry();
    await this.#host?.send({ by: 'host', type: 'tick' });
  }

  /** Looks at the clocks again. */
  wake(): void {
    this.#host?.retry();
  }

  /** Tries again whatever has failed for want of the database. */
  mend(): void {
    if (this.#host?.trouble?.who === 'journal') this.#host.retry();
    if (!this.#behind) return;
    this.#behind = false;
    this.inBackground(this.refresh());
  }

  /** For work that nobody waits for. If it fails, `mend` makes up for it. */
  inBackground(work: Promise<unknown>): void {
    work.catch((err) => {
      if (this.#closed || err instanceof Refused) return;
      this.#behind = true;
      this.#services.log.debug({ err, game: this.id }, 'game fell behind');
    });
  }

  close(): void {
    this.#closed = true;
    this.#host?.close();
  }

  async #load(): Promise<void> {
    const stored = await readGame(this.#services.db.sql, this.id);
    if (!stored) for (const client of this.audience.clients) client.lose(this.id);
    const { info, seats } = found(stored);
    this.#stored = { seats, info: { ...info, chat: info.chat && this.#services.chat } };
    if (this.#host) await this.#host.catchUp();
    else if (info.status !== 'waiting') await this.#openHost();
    await this.readChat();
    this.vouchForPlayers();
  }

  async #loadChat(): Promise<void> {
    for (const channel of CHANNELS)
      this.lines[channel] = await readLines(this.#services.db.sql, this.id, channel);
    this.audience.showChanges();
  }

  async #openHost(): Promise<void> {
    const { minds, time, log } = this.#services;
    const journal = this.#journal;
    const events = await journal.readAfter(0);
    if (this.#closed) return;
    const outages = (after: number) => time.outagesAfter(after);
    const opened = Host.open(events, { minds, time, journal, outages, mayWork: () => journal.inCharge });
    if (!opened.ok) throw new Error(`The log of game ${this.id} cannot be read: ${opened.error}`);
    const host = opened.value;
    this.#host = host;
    for (const color of COLORS) this.seenAt[color] = time.now();
    const past = new FoldedPast();
    past.note(events, host.table);
    host.subscribe((fresh) => {
      const { trouble } = host;
      if (trouble && fresh.length === 0)
        log.warn({ err: trouble.cause, game: this.id }, `${trouble.who} failed`);
      this.#show(fresh);
      past.note(fresh, host.table);
    });
    // Whoever is waiting should see the clocks only once any outage has been taken off them.
    await host.send({ by: 'host', type: 'tick' });
  }

  #show(events: readonly TableEvent[]): void {
    this.audience.showEvents(events);
    for (const event of events) {
      if (event.type === 'presence-changed' && event.present) this.seenAt[event.color] = event.at;
      if (event.type === 'presence-changed' || event.type === 'ruled') this.vouchForPlayers();
    }
  }
}
