import type { Prover } from '../engine/solver/prover.ts';
import { chainAt, chainsOf, libertiesOf, type Region } from '../rules/board.ts';
import { COLORS, opponent } from '../rules/color.ts';
import { type Move, neighbors, type Point, sortPoints, within } from '../rules/point.ts';
import { force, type Position } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import { type Purpose, pointsOf, type Subject } from './reasons.ts';
import { type Outlook, Stakes } from './stakes.ts';

/** What can be seen on the board is told before what has to be read. In points. */
const PLAINNESS: Readonly<Partial<Record<Purpose['kind'], number>>> = {
  capture: 4,
  rescue: 4,
  catch: 3,
  live: 3,
  connect: 1,
  cut: 1,
};
/** A proof is tried only for stones that the evaluator expects to be held this firmly. */
const LIKELY = 0.3;
/** A move is said to decide a group's fate only if it is at most this many steps from it. */
const REACH = 3;
const FEWEST_ENCLOSED = 3;
/** It is a fight if stones make up this share of what is at stake. */
const STONES_IN_A_FIGHT = 0.3;

/** The purpose of a legal move of the player whose turn it is. */
export function purposeOf(position: Position, move: Move, outlook: Outlook, prover: Prover): Purpose {
  if (move === 'pass') return { kind: 'pass' };
  const next = unwrap(force(position, move));
  const stakes = new Stakes(position.toPlay, outlook);
  const weightOf = (purpose: Purpose): number =>
    stakes.gain(pointsOf(purpose)) + (PLAINNESS[purpose.kind] ?? 0);
  const [told] = [
    ...seenOnTheBoard(position, move, next, stakes),
    ...proven(position, move, next, stakes, prover),
  ].sort((a, b) => weightOf(b) - weightOf(a));
  return told ?? enclosure(position, move, next, stakes) ?? impression(position, move, stakes);
}

function seenOnTheBoard(before: Position, move: Point, next: Position, stakes: Stakes): Purpose[] {
  const matters = (purpose: Purpose): boolean =>
    purpose.kind === 'capture' ||
    (purpose.kind === 'rescue' ? stakes.gain(pointsOf(purpose)) > 0 : stakes.isAtStake(pointsOf(purpose)));
  return COLORS.flatMap((color) => chainsOf(before.board, color))
    .flatMap((chain) => effectOn(chain, before, move, next) ?? [])
    .filter(matters);
}

function effectOn(region: Region, { board, toPlay }: Position, move: Point, next: Position): Purpose | null {
  const [stone] = region.points;
  const color = board.cells[stone] ?? toPlay;
  const chain: Subject = {
    color,
    stones: sortPoints(region.points),
    liberties: libertiesOf(board, region).length,
  };
  if (!next.board.cells[stone]) return color === toPlay ? null : { kind: 'capture', chain };
  const libertiesAfter = libertiesOf(next.board, chainAt(next.board, stone)).length;
  if (color === toPlay && chain.liberties === 1 && libertiesAfter > 1)
    return { kind: 'rescue', chain, libertiesAfter };
  if (!region.border.includes(move)) return null;
  if (color !== toPlay && libertiesAfter === 1 && chain.liberties > 1) return { kind: 'atari', chain };
  const touchesAnother = neighbors(board.size, move).some(
    (point) => board.cells[point] === color && !region.points.includes(point),
  );
  return touchesAnother ? { kind: color === toPlay ? 'connect' : 'cut', chain } : null;
}

/** What the move does for the weightiest chain of each colour, if that can be proven. */
function proven(
  { board, toPlay }: Position,
  move: Point,
  next: Position,
  stakes: Stakes,
  prover: Prover,
): Purpose[] {
  const near = within(board.size, [move], REACH);
  const [own, enemy] = [toPlay, opponent(toPlay)].map(
    (color) =>
      stakes
        .chainsAtStake(board, color)
        .find(
          ({ points }) =>
            next.board.cells[points[0]] === color &&
            stakes.hold('better', points) > LIKELY &&
            points.some((stone) => near.includes(stone)),
        )?.points[0],
  );
  const standing = (stones: readonly Point[]): Point[] => stones.filter((stone) => stone !== move);
  const doom = enemy === undefined ? null : prover.doomOf(next, enemy);
  const living = own === undefined ? null : prover.livingGroupOf(next, own);
  const found: Purpose[] = [];
  if (doom)
    found.push({ kind: 'catch', how: doom.how, group: { color: opponent(toPlay), stones: doom.stones } });
  if (living) found.push({ kind: 'live', group: { color: toPlay, stones: standing(living) } });
  return found;
}

/** Empty points that touch none but the mover's stones after the move, and were open before it. */
function enclosure({ board, toPlay }: Position, move: Point, next: Position, stakes: Stakes): Purpose | null {
  const isOwn = ({ border }: Region): boolean => border.every((stone) => next.board.cells[stone] === toPlay);
  if (isOwn(chainAt(board, move))) return null;
  const areas = neighbors(board.size, move)
    .filter((point) => !next.board.cells[point])
    .map((point) => chainAt(next.board, point))
    .filter(isOwn);
  const points = sortPoints(new Set(areas.flatMap((area) => area.points)));
  const isWorthIt =
    points.length >= FEWEST_ENCLOSED && stakes.hold('better', points) > LIKELY && stakes.gain(points) > 1;
  return isWorthIt ? { kind: 'enclose', points } : null;
}

function impression({ board }: Position, move: Point, stakes: Stakes): Purpose {
  const points = stakes.pointsAtStake(board).filter((point) => point !== move);
  const stones = points.filter((point) => board.cells[point]);
  const isFight = stones.length > 1 && stakes.gain(stones) > STONES_IN_A_FIGHT * stakes.gain(points);
  return isFight
    ? { kind: 'fight', points }
    : { kind: 'ground', points: points.filter((point) => !board.cells[point]) };
}
