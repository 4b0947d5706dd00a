import type { Doom, Prover } from '../engine/solver/prover.ts';
import { type Board, chainAt, libertiesOf, type Region } from '../rules/board.ts';
import { COLORS, type Color, opponent } from '../rules/color.ts';
import { lineOf, type Move, neighbors, type Point, within } from '../rules/point.ts';
import { force, type Position, play, withTurn } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { Flaw, Group } from './reasons.ts';
import { type Outlook, Stakes } from './stakes.ts';

/** A move that the evaluator holds to be a mistake. */
export interface Suspicion {
  readonly position: Position;
  readonly move: Move;
  readonly better: Move;
  readonly outlook: Outlook;
  /** The play that is expected after it, beginning with the opponent's answer. */
  readonly expected: readonly Move[];
}

export interface Charge {
  /** Null if the move has no fault but that another was bigger. */
  readonly flaw: Flaw | null;
  /** The play that shows it, beginning with the opponent's answer. */
  readonly punishment: readonly Move[];
}

interface Case {
  readonly before: Position;
  readonly move: Move;
  readonly better: Move;
  readonly next: Position;
  readonly answer: Move | undefined;
  readonly stakes: Stakes;
  readonly prover: Prover;
}

// How firmly the evaluator must expect points to be held, from -1 to 1.
const LIKELY = 0.3;
const FIRMLY = 0.7;
const CHAINS_READ = 2;
/** Lost stones are blamed only if the opponent would take them at once, or if they make up this share of the loss. */
const SHARE_OF_LOSS = 0.25;
/** There are no borders yet while fewer than this share of the points have stones. */
const OPENING = 0.2;
const FEWEST_EXPOSED = 3;
const FEW_STONES = 3;
/** In steps. */
const NEARBY = 2;

export function chargeOf(
  { position: before, move, better, outlook, expected }: Suspicion,
  prover: Prover,
): Charge {
  const next = unwrap(force(before, move));
  const facts = {
    before,
    move,
    better,
    next,
    answer: expected[0],
    stakes: new Stakes(before.toPlay, outlook),
    prover,
  };
  return (
    lostStones(facts) ??
    lostCause(facts) ?? {
      flaw:
        allowedCut(facts) ?? overkill(facts) ?? wastedMove(facts) ?? openBorder(facts) ?? smallGain(facts),
      punishment: expected,
    }
  );
}

function lostStones({ before, move, next, answer, stakes, prover }: Case): Charge | null {
  const color = before.toPlay;
  const loss = stakes.gain(stakes.pointsAtStake(next.board));
  const lost = stakes
    .chainsAtStake(next.board, color)
    .filter(
      ({ points }) => stakes.hold('worse', points) < -LIKELY && stakes.hold('better', points) > -LIKELY,
    );
  for (const { points } of lost.slice(0, CHAINS_READ)) {
    const doom = prover.doomOf(next, points[0]);
    const at = doom?.line[0];
    if (!doom || typeof at !== 'number') continue;
    if (at !== answer && stakes.gain(doom.stones) < SHARE_OF_LOSS * loss) continue;
    const group = { color, stones: doom.stones };
    const isSelfAtari = doom.how === 'capture' && move !== 'pass' && doom.stones.includes(move);
    const flaw: Flaw = isSelfAtari
      ? { kind: 'self-atari', group }
      : { kind: 'loses', group, how: doom.how, at };
    return { flaw, punishment: doom.line };
  }
  return null;
}

function lostCause({ before, move, next, stakes, prover }: Case): Charge | null {
  if (move === 'pass' || next.stoneCount <= before.stoneCount) return null;
  const color = before.toPlay;
  const [chain] = chainsAround(before.board, move, color);
  const isLost =
    chain && Math.max(stakes.hold('better', chain.points), stakes.hold('worse', chain.points)) < -FIRMLY;
  const doom = isLost ? prover.doomOf(next, move) : null;
  return (
    doom && {
      flaw: { kind: 'lost-cause', group: groupIn(doom, color), how: doom.how },
      punishment: doom.line,
    }
  );
}

/** The answer takes the one point where two chains could join, and the cutting stone cannot be caught. */
function allowedCut({ before, next, answer, stakes, prover }: Case): Flaw | null {
  if (typeof answer !== 'number') return null;
  const [first, second] = chainsAround(next.board, answer, before.toPlay);
  const cut = play(next, answer);
  if (!second || !cut.ok || cut.value.stoneCount <= next.stoneCount) return null;
  const shared = libertiesOf(next.board, first).filter((point) => second.border.includes(point));
  const matters = [first, second].some(({ points }) => stakes.isAtStake(points));
  const holds = (): boolean => stakes.hold('worse', [answer]) < 0 && !prover.doomOf(cut.value, answer);
  return shared.length === 1 && matters && holds() ? { kind: 'allows-cut', at: answer } : null;
}

function overkill({ before, move, stakes, prover }: Case): Flaw | null {
  if (move === 'pass') return null;
  const color = opponent(before.toPlay);
  const [chain] = chainsAround(before.board, move, color);
  const isTaken =
    chain && Math.min(stakes.hold('better', chain.points), stakes.hold('worse', chain.points)) > FIRMLY;
  const doom = isTaken ? prover.doomOf(withTurn(before, color), chain.points[0]) : null;
  return doom && { kind: 'overkill', group: groupIn(doom, color) };
}

function wastedMove({ before: { board, toPlay, stoneCount }, move, next, stakes }: Case): Flaw | null {
  if (move === 'pass') return { kind: 'early-pass' };
  if (next.stoneCount <= stoneCount) return null;
  const around = neighbors(board.size, move);
  if (around.every((point) => board.cells[point] === toPlay)) return { kind: 'filled-eye' };
  const isOwnGround =
    stakes.hold('better', [move, ...around]) > FIRMLY &&
    stoneCount > 0 &&
    chainAt(board, move).border.every((stone) => board.cells[stone] === toPlay);
  if (isOwnGround) return { kind: 'own-ground' };
  const isAlone = within(board.size, [move], NEARBY).every((point) => !board.cells[point]);
  return isAlone && lineOf(board.size, move) === 1 ? { kind: 'edge' } : null;
}

/** The answer comes up against the mover's stones, with ground behind it that a better move would have kept. */
function openBorder({ next: { board, stoneCount }, answer, stakes }: Case): Flaw | null {
  if (typeof answer !== 'number' || stoneCount < OPENING * board.cells.length) return null;
  const near = within(board.size, [answer], NEARBY);
  const area = chainAt(board, answer).points;
  const exposed = stakes
    .pointsAtStake(board)
    .filter((point) => area.includes(point) && stakes.hold('better', [point]) > FIRMLY);
  const isBorder =
    COLORS.every((color) => near.some((point) => board.cells[point] === color)) &&
    stakes.hold('better', [answer]) > 0 &&
    exposed.some((point) => near.includes(point));
  const isFight = COLORS.some((color) =>
    stakes.chainsAtStake(board, color).some(({ points }) => points.length > 1),
  );
  return isBorder && !isFight && exposed.length >= FEWEST_EXPOSED
    ? { kind: 'open-border', at: answer }
    : null;
}

function smallGain({ before: { board, toPlay }, move, better, next }: Case): Flaw | null {
  if (move === 'pass' || better === 'pass' || within(board.size, [move], NEARBY).includes(better))
    return null;
  if (!next.board.cells[move] || libertiesOf(next.board, chainAt(next.board, move)).length < 2) return null;
  const taken = next.last?.captured.length ?? 0;
  const saved = chainsAround(board, move, toPlay)
    .filter((chain) => libertiesOf(board, chain).length === 1)
    .flatMap(({ points }) => points).length;
  const stones = taken + saved;
  if (stones === 0 || stones > FEW_STONES || (taken > 0 && saved > 0)) return null;
  return { kind: taken > 0 ? 'small-capture' : 'small-rescue', stones };
}

/** The chains of a colour that touch a point, the largest first. */
function chainsAround(board: Board, point: Point, color: Color): Region[] {
  return neighbors(board.size, point)
    .filter((stone) => board.cells[stone] === color)
    .map((stone) => chainAt(board, stone))
    .filter((chain, place, all) => all.findIndex(({ points }) => points.includes(chain.points[0])) === place)
    .sort((a, b) => b.points.length - a.points.length);
}

function groupIn({ stones }: Doom, color: Color): Group {
  return { color, stones };
}
