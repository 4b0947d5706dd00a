import { type Futures, meanHold } from '../engine/futures.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import type { Steps } from '../engine/steps.ts';
import { type Board, chainsOf, flood } from '../rules/board.ts';
import { COLORS, opponent } from '../rules/color.ts';
import { neighbors, type Point, sortPoints } from '../rules/point.ts';
import { survey } from '../rules/survey.ts';
import { enemiesOf, groupsAmong, isLarge, racingAmong, type StoneGroup } from './groups.ts';
import { GroupReading } from './life-and-death.ts';
import { openPoints } from './open-borders.ts';

// A hold runs from 1, for stones that are sure to live, to -1.

/** The evaluator settles the chains that are held less or more firmly than this. */
const DOUBTFUL = { from: -0.85, to: 0.6 };
/** Doubtful stones that are not read out are dead below this. */
const LOSING = -0.4;
/** Chains whose holds differ by more than this do not share a fate. */
const SAME_FATE = 0.35;
/** Reading is slow, and of no use while more than this share of the board is nobody's. */
const WIDE_OPEN = 0.4;
const MOST_READINGS = 8;
/** A group that the evaluator has given up, and a short search half revives, gets a longer one. */
const MOST_CLOSER_LOOKS = 1;
/** A group that more likely dies than lives although it moves first is dead. */
const HOPELESS = 0.5;
/** A group is alive if its chances moving first and moving second add up to more than this. */
const SOUND = 1.45;
/** Takes the place of `HOPELESS` for a group that the evaluator has given up, since an unsure search says about a half. */
const HOPELESS_IF_GIVEN_UP = SOUND / 2;

interface Group extends StoneGroup {
  readonly hold: number;
}

const stonesOf = (groups: readonly StoneGroup[]): Point[] => groups.flatMap(({ stones }) => stones);

/** The dead stones as the players meant them. The evaluator settles the clear cases, and the rest are read out. */
export function* deadStones(board: Board, futures: Futures, analysis: Analysis): Steps<Point[]> {
  const chains = COLORS.flatMap((color) =>
    chainsOf(board, color).map(
      ({ points }): Group => ({ color, stones: points, hold: meanHold(futures, points, color) }),
    ),
  );
  const heldBelow = (limit: number): Point[] => stonesOf(chains.filter(({ hold }) => hold < limit));
  const dead = new Set(heldBelow(LOSING));
  if (survey(board, heldBelow(0)).neutral.length > WIDE_OPEN * board.cells.length) return sortPoints(dead);

  const doubtful = doubtfulGroups(board, chains);
  const racing = racingAmong(board, heldBelow(DOUBTFUL.from), dead).map((group) => ({ ...group, hold: -1 }));
  const living = stonesOf(chains.filter(({ hold }) => hold >= DOUBTFUL.to));
  const hopeless: Group[] = [];
  let closerLooks = 0;
  for (const group of [...doubtful, ...racing].slice(0, MOST_READINGS)) {
    const { color, stones } = group;
    const reading = new GroupReading(board, stones, futures, living);
    // Only a proof overrules the evaluator, and not for a few stones, whose capture can be a sacrifice.
    if (group.hold > 0 && !(isLarge(group) && (yield* reading.proves('kill-without-threats', color))))
      continue;
    for (const stone of stones) dead.delete(stone);
    const bar = doubtful.includes(group) ? HOPELESS : HOPELESS_IF_GIVEN_UP;
    let movingFirst = yield* reading.survival(color, analysis);
    if (movingFirst >= HOPELESS && movingFirst < bar && closerLooks++ < MOST_CLOSER_LOOKS)
      movingFirst = yield* reading.survival(color, analysis, 'closerLook');
    const isHopeless = movingFirst < bar;
    if (isHopeless) hopeless.push(group);
    const isDead =
      isHopeless ||
      (movingFirst + (yield* reading.survival(opponent(color), analysis)) <= SOUND &&
        wasMeantAsDead(board, futures, group, [...dead]));
    if (isDead) for (const stone of stones) dead.add(stone);
  }

  // A stone in the ko of a seki can be captured, but nobody may just take it off the board.
  const { seki, neutral } = survey(board, [...dead]);
  const isAtSeki = (group: Group): boolean =>
    neutral.includes(group.stones[0]) || enemiesOf(board, group).some((stone) => seki.includes(stone));
  const inSekisKo = hopeless.filter(
    (group) => doubtful.includes(group) && isInKo(board, group) && isAtSeki(group),
  );
  // Stones inside a dead group are alive, although that group could still capture them.
  const killers = groupsAmong(board, [...dead]).filter((group) => isAmongTheDead(board, group, dead));
  for (const stone of stonesOf([...inSekisKo, ...killers])) dead.delete(stone);
  return sortPoints(dead);
}

/** Doubtful chains, weakest first, joined with those of a like hold that no living enemy parts them from. */
function doubtfulGroups(board: Board, chains: readonly Group[]): Group[] {
  const groups: Group[] = [];
  let left = chains
    .filter(({ hold }) => hold >= DOUBTFUL.from && hold < DOUBTFUL.to)
    .sort((a, b) => a.hold - b.hold);
  while (left.length > 0) {
    const [weakest] = left;
    const own = new Set(
      stonesOf(left.filter(({ color, hold }) => color === weakest.color && hold - weakest.hold < SAME_FATE)),
    );
    const isNear = (point: Point): boolean =>
      own.has(point) || neighbors(board.size, point).some((next) => own.has(next));
    const stones = flood(board.size, weakest.stones[0], isNear).points.filter((point) => own.has(point));
    groups.push({ ...weakest, stones });
    left = left.filter((chain) => !stones.includes(chain.stones[0]));
  }
  return groups;
}

/**
 * For a group that hangs on a move that nobody played. The players took the game for finished, so they meant
 * whichever fate leaves the borders closed. If both do, only a few weak stones are given up.
 */
function wasMeantAsDead(board: Board, futures: Futures, group: Group, otherDead: readonly Point[]): boolean {
  const openIfAlive = openPoints(board, otherDead, futures).length;
  const openIfDead = openPoints(board, [...otherDead, ...group.stones], futures).length;
  if (openIfAlive !== openIfDead) return openIfDead < openIfAlive;
  return group.hold < LOSING && !isLarge(group);
}

function isInKo({ size, cells }: Board, { color, stones }: StoneGroup): boolean {
  const isMouth = (point: Point): boolean =>
    !cells[point] && neighbors(size, point).every((next) => cells[next] === color);
  return stones.some((stone) => neighbors(size, stone).some(isMouth));
}

function isAmongTheDead(board: Board, group: StoneGroup, dead: ReadonlySet<Point>): boolean {
  const enemies = enemiesOf(board, group);
  return enemies.length > 0 && enemies.every((stone) => dead.has(stone));
}
