import type { Review } from '../coach/review/findings.ts';
import type { Line } from '../coach/review/line.ts';
import type { Remark } from '../coach/review/remarks.ts';
import { cliReviewText } from '../messages/cli-review.ts';
import { commonText } from '../messages/common.ts';
import { sentences } from '../messages/joining.ts';
import { describeMargin, remarkSentences } from '../messages/remarks.ts';
import { initial } from '../rules/color.ts';
import { drawBoard, glyphOf } from '../rules/diagram.ts';
import { formatMove, type Move, type Point } from '../rules/point.ts';
import { excerpt } from '../sgf/problem.ts';
import type { SgfGame } from '../sgf/read.ts';

interface Report {
  readonly game: SgfGame;
  readonly line: Line;
  readonly review: Review;
  readonly remarks: readonly Remark[];
}

const GRAPH = { columns: 72, rowsEachWay: 4 };
/** A point is shown as owned above this certainty. */
const LIKELY = 0.4;

export function reviewAsText({ game, line, review, remarks }: Report): string {
  const { black, white, result } = game.declared;
  const { positions, turns } = line;
  const { board, terms } = positions[turns.length];
  const { margin, ownership } = review.appraisals[turns.length];
  const heading = {
    black: excerpt(black ?? commonText('color.black')),
    white: excerpt(white ?? commonText('color.white')),
    moves: turns.length,
  };
  const owned = (point: Point): string => (ownership[point] > 0 ? 'x' : 'o');
  const isToMark = (point: Point): boolean =>
    Math.abs(ownership[point]) > LIKELY && glyphOf(board.cells[point]).toLowerCase() !== owned(point);
  const ending = [
    cliReviewText('ending', { margin: describeMargin(margin) }),
    drawBoard(board.size, (point) => (isToMark(point) ? owned(point) : glyphOf(board.cells[point]))),
  ];
  return [
    result
      ? cliReviewText('heading-with-result', { ...heading, result: excerpt(result) })
      : cliReviewText('heading', heading),
    // Capture Go is not won by points.
    ...(terms.captureGo
      ? []
      : [graphOf(review.appraisals.map((appraisal) => appraisal.margin)), ending.join('\n')]),
    ...(remarks.some(({ kind }) => kind === 'mistake') ? [] : [cliReviewText('no-mistake')]),
    ...remarks.map((remark) => describeRemark(line, remark)),
  ].join('\n\n');
}

export function reviewAsJson({ line, review, remarks }: Report): object {
  const { size } = line.positions[0].board;
  const name = (move?: Move): string | null => (move === undefined ? null : formatMove(size, move));
  const ofKind = (wanted: Remark['kind']): object[] =>
    remarks
      .filter(({ kind }) => kind === wanted)
      .map((remark) => ({
        kind: remark.kind,
        move: remark.after + 1,
        color: initial(remark.color),
        played: name(remark.move),
        better: name(remark.better),
        loss: remark.loss ?? null,
        text: sentences(...remarkSentences(size, remark)),
        points: remark.points.map(name),
        ...(remark.kind === 'mistake' && {
          theme: remark.theme,
          punishment: remark.punishment.map(name),
          sequel: remark.sequel.map(name),
        }),
      }));
  return {
    moves: line.turns.map(({ color, move }) => `${initial(color)} ${name(move)}`),
    moments: ofKind('mistake'),
    wellPlayed: ofKind('praise'),
    luck: ofKind('luck'),
    lead: review.appraisals.map(({ margin }) => Number(margin.toFixed(1))),
    ownership: review.appraisals.map(({ ownership }) => ownership.map((owner) => Number(owner.toFixed(2)))),
  };
}

function describeRemark({ positions }: Line, remark: Remark): string {
  const { after, move, better } = remark;
  const { board } = positions[after];
  const glyphAt = (point: Point): string => {
    if (point === better) return '!';
    return point === move ? '*' : glyphOf(board.cells[point]);
  };
  const legend = cliReviewText(better === undefined ? 'legend.move' : 'legend.better');
  return [...remarkSentences(board.size, remark), drawBoard(board.size, glyphAt), legend].join('\n');
}

/** Bars above the axis for Black's lead and below it for White's, a column to a move where they fit. */
function graphOf(margins: readonly number[]): string {
  const columns = Math.min(GRAPH.columns, margins.length);
  const shown = Array.from(
    { length: columns },
    (_, column) => margins[Math.round((column * (margins.length - 1)) / Math.max(1, columns - 1))],
  );
  const step = Math.max(1, Math.ceil(Math.max(...shown.map(Math.abs)) / GRAPH.rowsEachWay));
  const rows = Array.from({ length: 2 * GRAPH.rowsEachWay + 1 }, (_, row) => {
    const level = GRAPH.rowsEachWay - row;
    if (level === 0) return `${'0'.padStart(6)} ${'-'.repeat(columns)}`;
    const bars = shown.map((margin) =>
      (margin * Math.sign(level)) / step > Math.abs(level) - 0.5 ? '#' : ' ',
    );
    return `${`${level > 0 ? 'B' : 'W'}+${Math.abs(level) * step}`.padStart(6)} ${bars.join('')}`.trimEnd();
  });
  return [cliReviewText('graph', { last: margins.length - 1 }), ...rows].join('\n');
}
