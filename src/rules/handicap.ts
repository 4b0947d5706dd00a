import { allPoints, columnOf, lineOf, type Point, rowOf, type Size } from './point.ts';

const MIN_LINES_FOR_STARS = 7;

/** The low, middle and high star line along one edge, counted from 0. An even edge has no true middle. */
function starLines(lines: number): [number, number, number] {
  const inset = lines >= 13 ? 3 : 2;
  return [inset, (lines - 1) / 2, lines - 1 - inset];
}

/** The most stones that `fixedHandicap` can place: 9, or 4 without a usable centre, or 0 on a tiny board. */
export function maxFixedHandicap({ width, height }: Size): number {
  const shortest = Math.min(width, height);
  if (shortest < MIN_LINES_FOR_STARS) return 0;
  return shortest > MIN_LINES_FOR_STARS && width % 2 === 1 && height % 2 === 1 ? 9 : 4;
}

/** The most stones that Black may place freely: one point must stay empty. */
export function maxFreeHandicap({ width, height }: Size): number {
  return width * height - 1;
}

/** The customary points, in GTP's order: none for a handicap of 0 or 1, and null if they do not fit. */
export function fixedHandicap(size: Size, stones: number): Point[] | null {
  if (stones === 0 || stones === 1) return [];
  if (!Number.isInteger(stones) || stones < 0 || stones > maxFixedHandicap(size)) return null;
  const [left, center, right] = starLines(size.width);
  const [top, middle, bottom] = starLines(size.height);
  const at = (column: number, row: number): Point => row * size.width + column;
  const corners = [at(left, bottom), at(right, top), at(left, top), at(right, bottom)];
  const sides = [at(left, middle), at(right, middle), at(center, bottom), at(center, top)];
  const centre = stones > 4 && stones % 2 === 1 ? [at(center, middle)] : [];
  return [...[...corners, ...sides].slice(0, stones - centre.length), ...centre];
}

/** The customary points as far as they go, then the roomiest ones. Null if that many stones do not fit. */
export function freeHandicap(size: Size, stones: number): Point[] | null {
  if (!Number.isInteger(stones) || stones < 0 || stones > maxFreeHandicap(size)) return null;
  if (stones < 2) return [];
  const distance = (a: Point, b: Point): number =>
    Math.hypot(columnOf(size, a) - columnOf(size, b), rowOf(size, a) - rowOf(size, b));
  // The edge crowds a point as a stone does, which keeps stones off the first two lines while there is room.
  let room = allPoints(size).map((point) => 1.5 * lineOf(size, point) - 1);
  const customary = fixedHandicap(size, Math.min(stones, maxFixedHandicap(size))) ?? [];
  const placed: Point[] = [];
  while (placed.length < stones) {
    const stone = customary[placed.length] ?? room.indexOf(Math.max(...room));
    placed.push(stone);
    room = room.map((free, point) => Math.min(free, distance(point, stone)));
  }
  return placed;
}

/** The points that are marked on the wood. */
export function starPoints(size: Size): Point[] {
  const most = maxFixedHandicap(size);
  const hasCentre = size.width % 2 === 1 && size.height % 2 === 1 && Math.min(size.width, size.height) > 3;
  if (most === 0) return hasCentre ? [(size.width * size.height - 1) / 2] : [];
  return fixedHandicap(size, Math.min(most, Math.min(size.width, size.height) >= 15 ? 9 : 5)) ?? [];
}
