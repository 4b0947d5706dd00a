import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Appraisal } from '../../coach/appraisal.ts';
import { annotated } from '../../coach/review/annotate.ts';
import { lineOf, type RecordedLine } from '../../coach/review/line.ts';
import { type Remark, remarksOn } from '../../coach/review/story.ts';
import { sameStones } from '../../rules/board.ts';
import { COLORS, type Color } from '../../rules/color.ts';
import { ok, type Result } from '../../rules/result.ts';
import type { SgfError } from '../../sgf/problem.ts';
import { readGame, type SgfGame } from '../../sgf/read.ts';
import { formatTree, mainLine } from '../../sgf/tree.ts';
import { Analysis } from './analysis.ts';
import { Explorer } from './explorer.ts';
import { keepForReload, type Source } from './open.ts';

export type Side = Color | 'both';

/** Everything about one open game: the record, the walk through it, and what the engine has found. */
export class Desk {
  readonly source: Source;
  readonly game: SgfGame;
  readonly line: RecordedLine;
  readonly explorer: Explorer;
  readonly analysis: Analysis;
  readonly side: Signal<Side>;
  readonly showsOwnership = signal(true);
  readonly remarks: ReadonlySignal<Remark[]>;

  constructor(source: Source, game: SgfGame, gameNodes: number) {
    const { root, position } = game;
    this.source = source;
    this.game = game;
    const nodes = mainLine(root).slice(0, gameNodes);
    this.line = lineOf(nodes, position.terms);
    this.explorer = new Explorer(nodes, position.terms);
    this.analysis = new Analysis(this.line);
    this.side = signal(source.side ?? 'both');
    this.remarks = computed(() => this.remarksFor(source.side));
    this.explorer.toMove(Infinity);
  }

  /** The moves made, if the board shows one of the positions that the review is of. */
  get movesMade(): number | null {
    const { moves, position } = this.explorer.step.value;
    const reviewed = this.line.positions[moves];
    return this.explorer.isInGame && reviewed && sameStones(reviewed.board, position.board) ? moves : null;
  }

  /** Of the position on the board, once it is known. */
  get appraisal(): Appraisal | undefined {
    const { movesMade, analysis } = this;
    if (movesMade !== null) return analysis.review.value.appraisals[movesMade];
    const aside = analysis.aside.value;
    return aside?.position === this.explorer.step.value.position ? aside.appraisal : undefined;
  }

  /** What the review says of the move that comes next. */
  get remark(): Remark | undefined {
    const { movesMade } = this;
    return this.remarks.value.find(({ after }) => after === movesMade);
  }

  /** The record with the user's variations and comments, and the review. */
  get savedText(): string {
    return formatTree(annotated(this.game.root, this.line, this.analysis.review.value, this.remarksFor()));
  }

  keepEdits(): void {
    keepForReload({ ...this.source, edited: formatTree(this.game.root) });
  }

  private remarksFor(reader?: Color): Remark[] {
    const side = this.side.value;
    return remarksOn(this.line, this.analysis.review.value, side === 'both' ? COLORS : [side], reader);
  }
}

const desks = new WeakMap<Source, Desk>();

/** The same source gets the same desk, so that coming back from a game or the swarm finds all as it was. */
export function deskFor(source: Source): Result<Desk, SgfError> {
  const known = desks.get(source);
  if (known) return ok(known);
  const original = readGame(source.sgf);
  if (!original.ok) return original;
  const edited = source.edited === undefined ? original : readGame(source.edited);
  // Moves that the user has added after the end are no part of the game.
  const desk = new Desk(
    source,
    edited.ok ? edited.value : original.value,
    mainLine(original.value.root).length,
  );
  desks.set(source, desk);
  return ok(desk);
}
