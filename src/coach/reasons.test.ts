import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { Prover } from '../engine/solver/prover.ts';
import { chainAt, libertiesOf } from '../rules/board.ts';
import { lineOf, neighbors } from '../rules/point.ts';
import { from, gameOf, namesOf, pointsNamed } from '../rules/position.fixtures.ts';
import { legalPoints, play } from '../rules/position.ts';
import { positionsAlong } from '../rules/sequence.ts';
import { chargeOf } from './flaw.ts';
import { purposeOf } from './purpose.ts';
import { groupOf, pointsOf, themeOf } from './reasons.ts';

const prover = new Prover(await loadAnalysis());

/** An outlook in which the better move wins every point for Black. */
const allAtStake = ({ board }) => ({ better: board.cells.map(() => 1), worse: board.cells.map(() => -1) });

const HALF_CAUGHT = `
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . O X . . . .
  . . O O . . .
  . . . . . . .`;

describe('the purpose of a move', () => {
  it.each([
    [
      '. O O . .\n O X X O .\n O X X . .\n . O O . .',
      'D2',
      { kind: 'rescue', libertiesAfter: 2 },
      'B3 C3 B2 C2',
    ],
    [
      '. . . . . .\n . . . . . .\n . . . . . .\n . X . . . .\n X O . . . .\n . X . . . .',
      'C2',
      { kind: 'capture', chain: { color: 'white', liberties: 1 } },
      'B2',
    ],
    ['. . . . .\n . . . . .\n . O . O .\n . . . . .\n . . . . .', 'C3', { kind: 'cut' }, 'B3'],
    [
      HALF_CAUGHT.replace(/[XO]/g, (stone) => (stone === 'X' ? 'O' : 'X')),
      'C4',
      { kind: 'catch', how: 'ladder' },
      'C3',
    ],
    ['. . X O .\n . . . O .\n X X X O .', 'C2', { kind: 'connect' }, 'A1 B1 C1'],
  ])('is told by the stones that it touches: %#', (diagram, name, expected, stones) => {
    const position = from(diagram);
    const purpose = purposeOf(position, pointsNamed(position, name)[0], allAtStake(position), prover);
    expect(purpose).toMatchObject(expected);
    expect(namesOf(position, pointsOf(purpose))).toBe(stones);
  });

  it('is the ground that it gains, where it touches none', () => {
    const position = from(4);
    const { kind, points } = purposeOf(position, 5, allAtStake(position), prover);
    expect([kind, points.length]).toEqual(['ground', 15]);
  });
});

describe('the flaw of a move', () => {
  const CALM = ({ board }) => ({ better: board.cells.map(() => 1), worse: board.cells.map(() => 1) });

  it.each([
    ['X X . .\n O O O .', 'C2', allAtStake, { kind: 'self-atari' }, 'atari'],
    [HALF_CAUGHT, 'pass', allAtStake, { kind: 'loses', how: 'ladder' }, 'ladder'],
    ['. X . .\n X X . .\n . . . O', 'A3', CALM, { kind: 'filled-eye' }, 'size'],
    ['. . . .\n . . . .\n . . . .\n . . . O', 'B4', CALM, { kind: 'edge' }, 'size'],
    ['. . X O .\n . . X O .\n . . X O .', 'A2', CALM, { kind: 'own-ground' }, 'size'],
    ['. .\n . .', 'pass', CALM, { kind: 'early-pass' }, 'border'],
  ])('is named when it is plain: %#', (diagram, name, outlookOn, expected, theme) => {
    const position = from(diagram);
    const [move] = pointsNamed(position, name);
    const answer = pointsNamed(position, diagram === HALF_CAUGHT ? 'C4' : 'pass');
    const { flaw } = chargeOf(
      { position, move, better: 'pass', outlook: outlookOn(position), expected: answer },
      prover,
    );
    expect(flaw).toMatchObject(expected);
    expect(themeOf(flaw, { kind: 'ground', points: [] })).toBe(theme);
  });
});

it('says only what is true of the board, whatever the engine believes', () => {
  const beliefs = fc.array(fc.constantFrom(-1, -1, 0, 1), { minLength: 25, maxLength: 25 });
  const picks = fc.array(fc.nat(), { minLength: 8, maxLength: 40, size: 'max' });
  const seen = new Set();
  const property = fc.property(picks, beliefs, beliefs, fc.nat(), (picked, better, worse, choice) => {
    const position = gameOf(from(5), picked);
    const { board, toPlay } = position;
    const outlook = { better, worse };
    for (const move of legalPoints(position).filter((_, place) => place % 3 === choice % 3)) {
      const next = play(position, move).value;
      const libertiesAfter = (stone) => libertiesOf(next.board, chainAt(next.board, stone)).length;
      const around = neighbors(board.size, move);
      const expected = legalPoints(next).slice(0, 1);
      const { flaw, punishment } = chargeOf({ position, move, better: 'pass', outlook, expected }, prover);
      const punished = positionsAlong(next, punishment);
      expect(punished).toHaveLength(punishment.length + 1);
      for (const reason of [purposeOf(position, move, outlook, prover), flaw].filter(Boolean)) {
        const { stones = [], color, liberties } = groupOf(reason) ?? {};
        const [stone] = stones;
        if (reason.chain) {
          expect(new Set(chainAt(board, stone).points)).toEqual(new Set(stones));
          expect([board.cells[stone], libertiesOf(board, chainAt(board, stone)).length]).toEqual([
            color,
            liberties,
          ]);
        }
        const isOwn = color === toPlay;
        const stands = stones.every((point) => next.board.cells[point] === color);
        const touches = around.some((point) => stones.includes(point));
        const joins =
          touches && around.some((point) => board.cells[point] === color && !stones.includes(point));
        const falls =
          ['no-eyes', 'trap'].includes(reason.how) || punished.some((at) => at.board.cells[stone] === null);
        const holds = {
          capture: () => !isOwn && next.last.captured.includes(stone),
          atari: () => !isOwn && liberties > 1 && libertiesAfter(stone) === 1,
          cut: () => !isOwn && joins,
          connect: () => isOwn && joins,
          rescue: () => isOwn && liberties === 1 && libertiesAfter(stone) === reason.libertiesAfter,
          catch: () => !isOwn && stands,
          live: () => isOwn && stands && libertiesAfter(stone) > 0,
          enclose: () =>
            reason.points.every((point) =>
              chainAt(next.board, point).border.every((wall) => next.board.cells[wall] === toPlay),
            ),
          fight: () => reason.points.some((point) => board.cells[point]),
          ground: () => reason.points.every((point) => !board.cells[point]),
          'self-atari': () => libertiesAfter(move) === 1 && stones.includes(move) && falls,
          loses: () => isOwn && stands && falls,
          'lost-cause': () => isOwn && stones.includes(move) && falls,
          overkill: () => !isOwn && touches,
          'allows-cut': () =>
            neighbors(board.size, reason.at).filter((point) => next.board.cells[point] === toPlay).length > 1,
          'open-border': () => play(next, reason.at).ok,
          'filled-eye': () => around.every((point) => board.cells[point] === toPlay),
          'own-ground': () => chainAt(board, move).border.every((point) => board.cells[point] === toPlay),
          edge: () => lineOf(board.size, move) === 1 && around.every((point) => !board.cells[point]),
        };
        expect(holds[reason.kind](), JSON.stringify(reason)).toBe(true);
        seen.add(reason.kind);
      }
    }
  });
  fc.assert(property, { numRuns: 120 });
  expect(seen.size).toBeGreaterThanOrEqual(12);
});
