import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Choice } from '../../bots/bot.ts';
import { Host, type Trouble } from '../../host/host.ts';
import type { MoveRequest } from '../../host/ports.ts';
import type { Color } from '../../rules/color.ts';
import type { Point } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import { positionOf } from '../../rules/record.ts';
import { ok, type Result, refuse } from '../../rules/result.ts';
import type { Action, Refusal } from '../../table/commands.ts';
import type { TableEvent } from '../../table/events.ts';
import type { LogFault } from '../../table/log.ts';
import type { TableView } from '../../table/view.ts';
import { playSound } from '../sound.ts';
import { journalFor, loadGame, watchGame } from '../storage/games.ts';
import { lastSeen, startHeartbeat } from '../storage/heartbeat.ts';
import { type Thinker, workerMinds } from '../thinking/worker-minds.ts';
import { seedOf } from './start.ts';

/** The most that a searching bot thinks about a move. */
const BOT_SECONDS = 1;

/** In milliseconds. A reply that comes sooner hides the player's own move and its captures. */
const QUICKEST_REPLY = 550;

/** A bot with fewer seconds than this to spare answers as soon as it can. */
const HURRY_SECONDS = 10;

export type OpenFault = LogFault | 'missing';

/** A game that is on the screen: its host, and what the screen shows of it. */
export class Session {
  readonly view: Signal<TableView>;
  readonly position: ReadonlySignal<Position> = computed(() => positionOf(this.view.value.record));
  /** Why the last thing asked for was not done. */
  readonly refusal = signal<Refusal | null>(null);
  readonly trouble = signal<Trouble | null>(null);
  /** The point that a first tap has chosen. */
  readonly preview = signal<Point | null>(null);
  /** What is still open, just after a stone has answered a pass. Null until the referee has looked. */
  readonly openAfterPass = signal<readonly Point[] | null>(null);
  /** The last turn at which another tab wrote to this game. */
  readonly sharedAtTurn = signal<number | null>(null);
  readonly #host: Host;
  readonly #cleanUps: (() => void)[];

  static async open(id: string): Promise<Result<Session, OpenFault>> {
    const log = await loadGame(id);
    if (!log) return refuse('missing');
    const thinker = workerMinds({ seed: seedOf(id), seconds: BOT_SECONDS });
    const minds = { ...thinker, choose: (request: MoveRequest) => unhurried(thinker, request) };
    const host = Host.open(log, { minds, journal: journalFor(id, log) }, lastSeen(id));
    return host.ok ? ok(new Session(id, log[0].at, host.value, thinker)) : host;
  }

  private constructor(
    id: string,
    readonly startedAt: number,
    host: Host,
    readonly thinker: Thinker & { close(): void },
  ) {
    this.#host = host;
    this.view = signal(host.view('spectator'));
    host.subscribe((events) => this.#show(events));
    this.#cleanUps = [
      () => host.close(),
      () => thinker.close(),
      watchGame(id, () => void this.#followOtherTab()),
    ];
    if (this.view.value.setup.clock.system !== 'none') this.#cleanUps.push(startHeartbeat(id));
    void this.#lookForOpenBorders();
  }

  async send(by: Color, action: Action): Promise<void> {
    this.preview.value = null;
    const answer = await this.#host.send({ ...action, by }).catch((cause) => this.#loseTrack(cause));
    if (!answer) return;
    // A second press of a button answers a turn that the first has ended, and needs no reply.
    if (answer.ok || answer.error !== 'stale-turn') this.refusal.value = answer.ok ? null : answer.error;
  }

  retry(): void {
    if (this.trouble.value?.who === 'journal') location.reload();
    else this.#host.retry();
  }

  close(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  #show(events: readonly TableEvent[]): void {
    const { trouble } = this.#host;
    if (trouble) console.error(trouble.cause);
    const before = this.view.value;
    batch(() => {
      this.trouble.value = trouble;
      this.view.value = this.#host.view('spectator');
      const { turn, phase } = this.view.value;
      if (turn === before.turn && phase.kind === before.phase.kind) return;
      this.refusal.value = null;
      this.preview.value = null;
      void this.#lookForOpenBorders();
    });
    if (document.hidden || !events.some(({ type }) => type === 'moved' || type === 'placed')) return;
    const { last } = this.position.value;
    if (last?.move === 'pass') playSound('pass');
    else playSound(last?.captured.length ? 'capture' : 'stone');
  }

  #loseTrack(cause: unknown): void {
    console.error(cause);
    this.trouble.value = { who: 'journal', cause };
  }

  async #followOtherTab(): Promise<void> {
    await this.#host.catchUp().catch((cause) => this.#loseTrack(cause));
    this.sharedAtTurn.value = this.view.value.turn;
  }

  async #lookForOpenBorders(): Promise<void> {
    this.openAfterPass.value = null;
    const { turn, record, phase, setup } = this.view.value;
    const [earlier, latest] = record.turns.slice(-2);
    const answersPass = earlier?.move === 'pass' && typeof latest?.move === 'number';
    if (!answersPass || phase.kind !== 'playing' || setup.rated) return;
    // This is only advice: the game goes on without it.
    const findings = await this.thinker.examine(record).catch(() => null);
    if (findings && this.view.value.turn === turn) this.openAfterPass.value = findings.open;
  }
}

async function unhurried(thinker: Thinker, request: MoveRequest): Promise<Choice> {
  const inHurry = (request.timeLeft?.limit ?? HURRY_SECONDS) < HURRY_SECONDS;
  const pause = new Promise((resolve) => setTimeout(resolve, inHurry ? 0 : QUICKEST_REPLY));
  const [choice] = await Promise.all([thinker.choose(request), pause]);
  return choice;
}
