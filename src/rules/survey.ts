import {
  type Board,
  type Cell,
  chainsOf,
  flood,
  libertiesOf,
  type Region,
  regions,
  withCells,
} from './board.ts';
import { byColor, COLORS, type Color, opponent } from './color.ts';
import { allPoints, type Point, sortPoints } from './point.ts';

/** What a finished board shows once its dead stones are agreed. Nothing here reads ahead. */
export interface Survey {
  /** The board without its dead stones. */
  readonly lifted: Board;
  /** By point: the colour that alone surrounds this empty point of `lifted`, else null. */
  readonly surrounded: readonly Cell[];
  /** Empty points that neither side surrounds. */
  readonly neutral: readonly Point[];
  /** False eyes: surrounded points that their owner must fill once the neutral points are taken. */
  readonly mustFill: readonly Point[];
  /** The stones that live in seki, and the points that they surround. */
  readonly seki: readonly Point[];
}

/** No shape of this many points can be reduced to one eye. */
const ROOMY_EYE = 7;

/** A group with more outside liberties than this, or beside a larger neutral area, is unfinished, not in seki. */
const MOST_SEKI_LIBERTIES = 6;

export function survey(board: Board, dead: readonly Point[]): Survey {
  const lifted = withCells(board, dead, null);
  const surrounded = surroundedPoints(lifted);
  const neutral = allPoints(board.size).filter((point) => !lifted.cells[point] && !surrounded[point]);
  const falseEyes = new Set(COLORS.flatMap((color) => falseEyesOf(lifted, surrounded, color)));
  const seki = new Set(sekiPoints(board, lifted, surrounded, falseEyes));
  const mustFill = sortPoints(falseEyes).filter((point) => !seki.has(point));
  return { lifted, surrounded, neutral, mustFill, seki: sortPoints(seki) };
}

function surroundedPoints(board: Board): Cell[] {
  const owners = board.cells.map((): Cell => null);
  for (const { points, border } of chainsOf(board, null)) {
    const colors = new Set(border.map((point) => board.cells[point]));
    if (colors.size === 1) for (const point of points) owners[point] = board.cells[border[0]];
  }
  return owners;
}

/**
 * Stones whose only liberty, neutral points aside, is one surrounded point must connect through it.
 * A connection can leave the joined stones in the same need, so this repeats until none is left.
 */
function falseEyesOf(board: Board, surrounded: readonly Cell[], color: Color): Point[] {
  const filled = new Set<Point>();
  const isOwn = (point: Point): boolean => board.cells[point] === color || filled.has(point);
  const isNeutral = (point: Point): boolean => !board.cells[point] && !surrounded[point];
  for (;;) {
    const needed = regions(board.size, (point) => isOwn(point) || isNeutral(point)).flatMap((stones) => {
      const liberties = stones.border.filter((point) => surrounded[point] === color);
      if (liberties.length !== 1) return [];
      const joinsOthers = flood(board.size, liberties[0], (point) => surrounded[point] === color).border.some(
        (point) => !stones.points.includes(point),
      );
      return joinsOthers ? liberties : [];
    });
    if (needed.length === 0) return [...filled];
    for (const point of needed) filled.add(point);
  }
}

/** Stranded groups that share a liberty with a stranded group of the other colour. */
function sekiPoints(
  board: Board,
  lifted: Board,
  surrounded: readonly Cell[],
  falseEyes: Set<Point>,
): Point[] {
  const { size } = board;
  const liberties = (group: Region): Point[] => libertiesOf(lifted, group);
  const openGround = regions(size, (point) => !lifted.cells[point] && !surrounded[point])
    .filter(({ points }) => points.length > MOST_SEKI_LIBERTIES)
    .flatMap(({ points }) => points);
  // Living groups with neither two eyes, nor room to run, nor a friend with two eyes to connect to.
  const stranded = byColor((color) => {
    const eyes = regions(size, (point) => surrounded[point] === color && !falseEyes.has(point));
    const hasTwoEyes = (group: Region): boolean => {
      const own = eyes.filter((eye) => group.points.includes(eye.points[0]));
      return own.length > 1 || (own.length === 1 && holdsTwoEyes(board, own[0]));
    };
    const groups = regions(size, (point) => (lifted.cells[point] ?? surrounded[point]) === color);
    const settled = groups.filter(hasTwoEyes);
    const waysOut = new Set([...openGround, ...settled.flatMap(liberties)]);
    return groups.filter((group) => {
      const free = liberties(group);
      return free.length <= MOST_SEKI_LIBERTIES && !free.some((point) => waysOut.has(point));
    });
  });
  return COLORS.flatMap((color) => {
    const shared = new Set(stranded[opponent(color)].flatMap(liberties));
    return stranded[color]
      .filter((group) => liberties(group).some((point) => shared.has(point)))
      .flatMap((group) => group.points);
  });
}

/** Whether an eye space is large, or has a free point that would part it in two. */
function holdsTwoEyes(board: Board, { points }: Region): boolean {
  const parts = (wall: Point): number => regions(board.size, (p) => p !== wall && points.includes(p)).length;
  return points.length >= ROOMY_EYE || points.some((point) => !board.cells[point] && parts(point) > 1);
}
