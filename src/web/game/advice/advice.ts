import { signal } from '@preact/signals';
import type { Forfeit } from '../../../coach/advice.ts';
import type { Mistake } from '../../../coach/review/findings.ts';
import type { Appraisal } from '../../../rules/appraisal.ts';
import type { Color } from '../../../rules/color.ts';
import { discsInPlay } from '../../../rules/frisbee.ts';
import type { Position } from '../../../rules/position.ts';
import { positionOf } from '../../../rules/record.ts';
import { positionsAlong } from '../../../rules/sequence.ts';
import { allowsHints, hasCrew, isPractice } from '../../../table/setup.ts';
import type { TableView } from '../../../table/view.ts';
import type { Ask } from '../../../thinking/questions.ts';
import { onlyOne } from '../seats.ts';
import type { Request, Session } from '../session.ts';

/** A move that loses stones, and the line that shows it, from the position before the move. */
interface Blunder {
  readonly mistake: Mistake;
  readonly positions: readonly Position[];
}

export type Topic =
  | { readonly kind: 'ahead'; readonly standing: Appraisal | 'looking' | 'failed' }
  | { readonly kind: 'caution'; readonly by: Color; readonly request: Request; readonly forfeit: Forfeit }
  | ({ readonly kind: 'offer' } & Blunder)
  | ({ readonly kind: 'quiz'; readonly hasMissed: boolean } & Blunder)
  | ({ readonly kind: 'reason'; readonly wasFound: boolean } & Blunder);

/** While a clock runs, a caution that takes more milliseconds than this is not waited for. */
const HURRY = 1500;

/** The coach's part in a game that is being played. It is only advice: if the engine fails, the game goes on without it. */
export class Advice {
  /** What is on the screen in place of the game. */
  readonly topic = signal<Topic | null>(null);
  readonly #session: Session;
  readonly #ask: Ask;
  /** Those who have passed against advice, and have played no stone since. */
  readonly #determined = new Set<Color>();

  constructor(session: Session, ask: Ask) {
    this.#session = session;
    this.#ask = ask;
  }

  get #view(): TableView {
    return this.#session.view.value;
  }

  /** Whether this viewer may have the engine's opinion now. */
  get isAllowed(): boolean {
    const { setup, phase } = this.#view;
    const { seats } = this.#session;
    const isOn = phase.kind === 'playing' || phase.kind === 'counting';
    return (
      isOn && !setup.terms.captureGo && seats.length > 0 && seats.every((color) => allowsHints(setup, color))
    );
  }

  close(): void {
    this.topic.value = null;
  }

  /** A topic belongs to its turn. The coach's lasts through the bot's answer and the undo. */
  followTurn(): void {
    const topic = this.topic.peek();
    if (!topic || !('mistake' in topic) || this.#view.phase.kind !== 'playing') this.close();
  }

  async askWhoIsAhead(): Promise<void> {
    const looking: Topic = { kind: 'ahead', standing: 'looking' };
    this.topic.value = looking;
    const standing = await this.#ask('appraise', this.#view.record).catch(() => 'failed' as const);
    if (this.topic.value === looking) this.topic.value = { kind: 'ahead', standing };
  }

  /** Whether a pass or an acceptance is held back, to say first what it would lose. Sent again from there, it goes through. */
  async holdsBack(by: Color, request: Request): Promise<boolean> {
    if (request.type === 'play' && request.move !== 'pass') this.#determined.delete(by);
    const topic = this.topic.value;
    if (topic?.kind === 'caution' && topic.request === request) {
      if (request.type === 'play') this.#determined.add(by);
      this.close();
      return false;
    }
    const { turn, setup } = this.#view;
    const finding = this.isAllowed ? this.#forfeitOf(by, request)?.catch(() => null) : undefined;
    if (!finding) return false;
    const hurry =
      setup.clock.system === 'none' ? [] : [new Promise<null>((resume) => setTimeout(resume, HURRY, null))];
    const forfeit = await Promise.race([finding, ...hurry]);
    if (!forfeit || this.#view.turn !== turn) return false;
    this.topic.value = { kind: 'caution', by, request, forfeit };
    return true;
  }

  /** Offers to take back the latest move, if it is the player's own against a bot and loses stones. */
  async watchLatestMove(): Promise<void> {
    const { setup, record } = this.#view;
    const you = onlyOne(this.#session.seats);
    const position = positionOf(record);
    const { previous, last } = position;
    const isCoached = this.isAllowed && isPractice(setup) && !hasCrew(setup) && last?.color === you;
    if (!isCoached || !previous || discsInPlay(previous)) return;
    const mistake = await this.#ask('lossOfStones', record).catch(() => null);
    if (mistake && this.#isLatest(mistake))
      this.topic.value = {
        kind: 'offer',
        mistake,
        positions: [previous, ...positionsAlong(position, mistake.punishment)],
      };
  }

  /** Whether an undo would take back just this move, and the answer to it. */
  #isLatest({ after, color, move }: Mistake): boolean {
    const { record, phase, rights } = this.#view;
    const latest = record.turns.findLastIndex((turn) => turn.color === color);
    return (
      phase.kind === 'playing' && rights[color].undo && latest === after && record.turns[after].move === move
    );
  }

  #forfeitOf(color: Color, request: Request): Promise<Forfeit | null> | undefined {
    const { record, phase } = this.#view;
    if (request.type === 'accept' && phase.kind === 'counting' && phase.unfinished)
      return this.#ask('forfeitByCounting', { record, dead: phase.dead, color });
    const isPass = request.type === 'play' && request.move === 'pass' && record.toPlay === color;
    // Passes put the discs away, and play then goes on.
    if (!isPass || this.#determined.has(color) || discsInPlay(positionOf(record))) return undefined;
    return this.#ask('forfeitByPassing', record);
  }
}
