// Who is watching one game on this node, and what each of them is sent.
import type { Channel, ChatLine, GameInfo } from '../../protocol/answers.ts';
import type { Role } from '../../protocol/roles.ts';
import type { ServerMessage } from '../../protocol/socket.ts';
import { shorten } from '../../protocol/view-delta.ts';
import type { Color } from '../../rules/color.ts';
import type { Turn } from '../../rules/position.ts';
import { concerns } from '../../table/audience.ts';
import { crewSeat } from '../../table/crew/seats.ts';
import type { TableEvent } from '../../table/events.ts';
import type { TableView } from '../../table/view.ts';
import type { StoredPlayer } from '../storage/players.ts';

export interface Client {
  readonly player: StoredPlayer | null;
  /** Whether its page is out of sight, as in a background tab. */
  readonly isHidden: boolean;
  /** Takes the JSON of a `ServerMessage`. */
  send(text: string): void;
  /** The same, for what is better lost than late. */
  sendIfKeepingUp(text: string): void;
  /** The game has ceased to exist. */
  lose(game: string): void;
}

/** What there is to show. */
export interface Stage {
  readonly id: string;
  readonly info: GameInfo;
  readonly lines: Readonly<Record<Channel, readonly ChatLine[]>>;
  roleOf(player: StoredPlayer | null): Role;
  view(role: Role): TableView | null;
  /** Roles with the same key have the same view. */
  viewKey(role: Role): unknown;
}

/** What a client has been sent. */
interface Sent {
  role: Role;
  info: string;
  hasTable: boolean;
  readonly lines: Record<Channel, number>;
}

export const CHANNELS: readonly Channel[] = ['public', 'spectators'];

const encode = (message: ServerMessage): string => JSON.stringify(message);

export class Audience {
  readonly #stage: Stage;
  readonly #clients = new Map<Client, Sent>();
  /** The turns that everyone with a table has. A turn concerns them all, so one list serves. */
  #turns: readonly Turn[] = [];

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  get clients(): Client[] {
    return [...this.#clients.keys()];
  }

  has(role: Role): boolean {
    return [...this.#clients.values()].some((sent) => sent.role === role);
  }

  /** Whether someone in this role has the game before their eyes. */
  isSeenBy(role: Role): boolean {
    return [...this.#clients].some(([client, sent]) => sent.role === role && !client.isHidden);
  }

  /** Sends everything, whatever the client may have had before. */
  add(client: Client): void {
    const role = this.#stage.roleOf(client.player);
    const sent: Sent = { role, info: '', hasTable: false, lines: { public: 0, spectators: 0 } };
    this.#clients.set(client, sent);
    this.#bringUpToDate(client, sent);
  }

  remove(client: Client): void {
    this.#clients.delete(client);
  }

  /** Sends each client whatever is new to it, apart from moves. */
  showChanges(): void {
    for (const [client, sent] of this.#clients) this.#bringUpToDate(client, sent);
  }

  /** Sends the table to those whom the events concern. The others must not even learn that there were any. */
  showEvents(events: readonly TableEvent[]): void {
    const known = this.#turns;
    const texts = new Map<unknown, string>();
    for (const [client, { role, hasTable }] of this.#clients) {
      if (!hasTable || !events.some((event) => concerns(event, role))) continue;
      const key = this.#stage.viewKey(role);
      const text = texts.get(key) ?? this.#tableMessage(role, known);
      if (text === null) continue;
      texts.set(key, text);
      client.send(text);
    }
  }

  /** To that lead's crew, and to nobody else. */
  playVoice(lead: Color, sound: string): void {
    const text = encode({ type: 'voice', game: this.#stage.id, sound });
    for (const [client, { role }] of this.#clients) if (role === crewSeat(lead)) client.sendIfKeepingUp(text);
  }

  #bringUpToDate(client: Client, sent: Sent): void {
    const { id: game, info, lines } = this.#stage;
    const role = this.#stage.roleOf(client.player);
    const text = encode({ type: 'game', game, role, info });
    if (text !== sent.info) client.send(text);
    const table = sent.hasTable && role === sent.role ? null : this.#tableMessage(role, []);
    if (table !== null) client.send(table);
    Object.assign(sent, { role, info: text, hasTable: sent.hasTable || table !== null });

    // Spectators could give advice, so their chat reaches the seats only afterwards.
    const hearsSpectators = role === 'spectator' || role === 'moderator' || info.status === 'over';
    for (const channel of hearsSpectators ? CHANNELS : (['public'] as const)) {
      const fresh = lines[channel].filter(({ number }) => number > sent.lines[channel]);
      if (fresh.length === 0) continue;
      sent.lines[channel] = fresh[fresh.length - 1].number;
      client.send(encode({ type: 'chat', game, lines: fresh }));
    }
  }

  #tableMessage(role: Role, known: readonly Turn[]): string | null {
    const view = this.#stage.view(role);
    if (!view) return null;
    this.#turns = view.record.turns;
    return encode({ type: 'table', game: this.#stage.id, ...shorten(view, known) });
  }
}
