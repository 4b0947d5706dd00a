import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Line } from '../../../coach/review/line.ts';
import type { Moment, Remark } from '../../../coach/review/remarks.ts';
import type { TryVerdict } from '../../../coach/review/tries.ts';
import type { Move, Point } from '../../../rules/point.ts';
import { force, type Illegal, type Position, play, withTurn } from '../../../rules/position.ts';
import { recordOf } from '../../../rules/record.ts';
import { positionsAlong } from '../../../rules/sequence.ts';
import type { Ask } from '../../../thinking/questions.ts';

/** Where the telling of one remark stands. */
export type Beat =
  | { readonly kind: 'asking'; readonly trouble?: Illegal | 'same' | 'unjudged' }
  | { readonly kind: 'judging'; readonly positions: readonly Position[] }
  | {
      readonly kind: 'missed';
      readonly tried: Point;
      readonly verdict: Exclude<TryVerdict, { kind: 'good' }>;
      readonly positions: readonly Position[];
    }
  /** `found` is the learner's own good move. */
  | { readonly kind: 'told'; readonly found?: Point }
  | { readonly kind: 'punishment' | 'sequel'; readonly positions: readonly Position[] };

/** A review as a short story: its remarks in the order of play, with a question at each mistake. */
export class Story {
  readonly chapters: ReadonlySignal<readonly Remark[]>;
  /** Past the last chapter, the story is over. */
  readonly place = signal(0);
  /** The help that has been asked for, or earned by wrong tries: 1 is the hint, and from 2 on the answer is due. */
  readonly help = signal(0);
  /** The moments at which the learner found a good move, by the moves made before them. */
  readonly found = signal<ReadonlySet<number>>(new Set());
  readonly #beat = signal<{ readonly after: number; readonly beat: Beat } | null>(null);
  readonly #line: Line;
  readonly #ask: Ask;

  constructor(line: Line, remarks: ReadonlySignal<readonly Remark[]>, ask: Ask) {
    this.#line = line;
    this.#ask = ask;
    this.chapters = computed(() => remarks.value.toSorted((a, b) => a.after - b.after));
  }

  get chapter(): Remark | undefined {
    return this.chapters.value[this.place.value];
  }

  get moments(): Moment[] {
    return this.chapters.value.filter((chapter) => chapter.kind === 'mistake');
  }

  get beat(): Beat {
    const [{ chapter }, latest] = [this, this.#beat.value];
    if (latest && latest.after === chapter?.after) return latest.beat;
    // Nobody would look for a pass on the board.
    return { kind: chapter?.kind === 'mistake' && chapter.better !== 'pass' ? 'asking' : 'told' };
  }

  /** The position in which a remark's move was chosen. */
  positionOf({ after, color }: Remark): Position {
    return withTurn(this.#line.positions[after], color);
  }

  turnTo(place: number): void {
    batch(() => {
      this.place.value = place;
      this.help.value = 0;
      this.#beat.value = null;
    });
  }

  async try(moment: Moment, tried: Point): Promise<void> {
    const position = this.positionOf(moment);
    const played = play(position, tried);
    if (!played.ok) return this.show(moment, { kind: 'asking', trouble: played.error });
    if (tried === moment.move) return this.show(moment, { kind: 'asking', trouble: 'same' });
    const judging: Beat = { kind: 'judging', positions: [position, played.value] };
    this.show(moment, judging);
    const { better, loss = null } = moment;
    const verdict = await this.#ask('judgeTry', { record: recordOf(position), better, loss, tried }).catch(
      () => null,
    );
    if (this.beat !== judging) return;
    if (!verdict) return this.show(moment, { kind: 'asking', trouble: 'unjudged' });
    if (verdict.kind === 'good') {
      this.found.value = new Set([...this.found.value, moment.after]);
      return this.show(moment, { kind: 'told', found: tried });
    }
    this.help.value++;
    this.show(moment, {
      kind: 'missed',
      tried,
      verdict,
      positions: this.#along(moment, tried, verdict.punishment),
    });
  }

  /** Plays out what the real move led to, or the better one. */
  playOut(moment: Moment, kind: 'punishment' | 'sequel'): void {
    const first = kind === 'punishment' ? moment.move : moment.better;
    this.show(moment, { kind, positions: this.#along(moment, first, moment[kind]) });
  }

  show({ after }: Remark, beat: Beat): void {
    this.#beat.value = { after, beat };
  }

  /** A record may have a move that the rules forbid, but what follows it must be legal. */
  #along(moment: Moment, first: Move, rest: readonly Move[]): Position[] {
    const [before, after] = positionsAlong(this.positionOf(moment), [first], force);
    return [before, ...positionsAlong(after, rest)];
  }
}
