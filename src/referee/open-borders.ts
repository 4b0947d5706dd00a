import { type Board, chainAt, libertiesOf, regions, withCells } from '../rules/board.ts';
import { type ByColor, byColor, COLORS, type Color, opponent } from '../rules/color.ts';
import { neighbors, type Point, sortPoints } from '../rules/point.ts';
import { survey } from '../rules/survey.ts';
import { type Futures, meanHold } from './futures.ts';

/** A point that a player holds this firmly is theirs in all but the closing of its border. */
const NEARLY_OWNED = 0.5;

/**
 * The points that must be played before a count is fair. A neutral area is open if one side could still
 * make territory of a part of it; its open points are the gaps around what is nearly owned, and whatever
 * is contested. Neutral points that nobody can gain from, and the liberties of a seki, are not open.
 */
export function openPoints(board: Board, dead: readonly Point[], futures: Futures): Point[] {
  const { size } = board;
  const { lifted, neutral, seki } = survey(board, dead);
  const isNeutral = new Set(neutral);
  const inSeki = new Set(seki);
  const touches = (point: Point, color: Color): boolean =>
    neighbors(size, point).some((next) => lifted.cells[next] === color);

  const open = regions(size, (point) => isNeutral.has(point)).flatMap(({ points, border }) => {
    if (COLORS.every((color) => border.some((stone) => inSeki.has(stone) && lifted.cells[stone] === color)))
      return [];
    const gains = byColor((color) => territoryToGain(lifted, points, color));
    if (gains.black.length + gains.white.length === 0) return [];
    const owned: ByColor<Set<Point>> = byColor(
      (color) => new Set(gains[color].filter((point) => meanHold(futures, [point], color) > NEARLY_OWNED)),
    );
    const beside = (point: Point, color: Color): boolean =>
      neighbors(size, point).some((next) => owned[color].has(next));
    const gaps = points.filter((point) => {
      const owner = COLORS.find((color) => owned[color].has(point));
      if (owner) return beside(point, opponent(owner));
      return COLORS.some((color) => beside(point, color) || !touches(point, color));
    });
    return gaps.length > 0 ? gaps : points;
  });
  // A gap may lie under a dead stone; then the way to close it is to capture that stone.
  const playable = open.flatMap((point) =>
    board.cells[point] ? libertiesOf(board, chainAt(board, point)) : [point],
  );
  return sortPoints(new Set(playable));
}

/** The part of a neutral area that `color` would own after filling every point of it beside the enemy. */
function territoryToGain(board: Board, area: readonly Point[], color: Color): Point[] {
  const isExposed = (point: Point): boolean =>
    neighbors(board.size, point).some((next) => board.cells[next] === opponent(color));
  const inner = area.filter((point) => !isExposed(point));
  if (inner.length === 0) return [];
  const { mustFill } = survey(withCells(board, area.filter(isExposed), color), []);
  return inner.filter((point) => !mustFill.includes(point));
}
