import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Color } from '../../rules/color.ts';
import type { Point } from '../../rules/point.ts';
import type { Position } from '../../rules/position.ts';
import { positionOf } from '../../rules/record.ts';
import type { Action } from '../../table/commands.ts';
import type { TableView } from '../../table/view.ts';
import { playSound } from '../sound.ts';
import { type Thinker, workerMinds } from '../thinking/worker-minds.ts';
import { REFUSALS } from '../words/game.ts';
import { onlyOne } from './seats.ts';
import type { Session } from './session.ts';

/** A session while it is on the screen, with what only the screen knows. */
export class LiveGame {
  readonly view: ReadonlySignal<TableView>;
  readonly position: ReadonlySignal<Position> = computed(() => positionOf(this.view.value.record));
  readonly seats: readonly Color[];
  /** The colour that is called "you", if there is just one. */
  readonly you: Color | null;
  /** Why the last thing asked for was not done, in words. */
  readonly refusal = signal<string | null>(null);
  /** The point that a first tap has chosen. */
  readonly preview = signal<Point | null>(null);
  /** What is still open, just after a stone has answered a pass. Null until the referee has looked. */
  readonly openAfterPass = signal<readonly Point[] | null>(null);
  readonly thinker: Thinker;
  readonly #unsubscribe: () => void;

  /** Without a thinker it has its own, which starts no worker until advice is wanted. */
  constructor(
    readonly session: Session,
    thinker?: Thinker,
  ) {
    this.view = session.view;
    this.seats = session.seats;
    this.you = onlyOne(session.seats);
    this.thinker = thinker ?? workerMinds({ seed: 0 });
    let before: TableView | null = null;
    this.#unsubscribe = session.view.subscribe((view) => {
      if (view.turn !== before?.turn || view.phase.kind !== before.phase.kind) this.#moveOn();
      if (before && isOneStoneOn(before, view)) this.#sound();
      before = view;
    });
  }

  /** Whether it was done. If not, `refusal` says why. */
  async send(by: Color, action: Action): Promise<boolean> {
    this.preview.value = null;
    const reply = await this.session.send(by, action);
    // A second press of a button answers a turn that the first has ended, and needs no reply.
    if (reply !== 'stale-turn')
      this.refusal.value = typeof reply === 'string' ? REFUSALS[reply] : (reply?.says ?? null);
    return reply === null;
  }

  close(): void {
    this.#unsubscribe();
    this.thinker.close();
  }

  #moveOn(): void {
    batch(() => {
      this.refusal.value = null;
      this.preview.value = null;
      this.openAfterPass.value = null;
    });
    void this.#lookForOpenBorders();
  }

  #sound(): void {
    if (document.hidden) return;
    const { last } = this.position.value;
    if (last?.move === 'pass') playSound('pass');
    else playSound(last?.captured.length ? 'capture' : 'stone');
  }

  async #lookForOpenBorders(): Promise<void> {
    const { turn, record, phase, setup } = this.view.value;
    const [earlier, latest] = record.turns.slice(-2);
    const answersPass = earlier?.move === 'pass' && !earlier.missed && typeof latest?.move === 'number';
    if (!answersPass || phase.kind !== 'playing' || setup.rated || this.seats.length === 0) return;
    // This is only advice: the game goes on without it.
    const findings = await this.thinker.examine(record).catch(() => null);
    if (findings && this.view.value.turn === turn) this.openAfterPass.value = findings.open;
  }
}

function isOneStoneOn(before: TableView, after: TableView): boolean {
  const length = ({ record }: TableView): number => record.turns.length + record.setup.black.length;
  return length(after) === length(before) + 1;
}
