import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { chainAt, libertiesOf } from '../rules/board.ts';
import { lineOf, neighbors } from '../rules/point.ts';
import { from, gameOf, pointsNamed } from '../rules/position.fixtures.ts';
import { legalPoints, play } from '../rules/position.ts';
import { describeFlaw, describePurpose } from './reason-words.ts';
import { flawOf, purposeOf } from './reasons.ts';

/** An outlook in which the better move wins every point for Black. */
const allAtStake = ({ board }) => ({ better: board.cells.map(() => 1), worse: board.cells.map(() => -1) });

function purposeInWords(diagram, name, tense = 'past') {
  const position = from(diagram);
  const [move] = pointsNamed(position, name);
  return describePurpose(position.board.size, move, purposeOf(position, move, allAtStake(position)), tense);
}

describe('the purpose of a move', () => {
  it.each([
    [
      '. O O . .\n O X X O .\n O X X . .\n . O O . .',
      'D2',
      'The four black stones at B3 had one liberty. D2 gives them two liberties.',
    ],
    ['. X . .\n X O . .\n . X . .', 'C2', 'The white stone at B2 had one liberty. C2 captures that stone.'],
    ['. . . .\n . . . .\n . . . .', 'B2', 'B2 lays claim to 11 empty points.'],
    [
      '. . .\n O . O\n . . .',
      'B2',
      'The white stone at A2 had three liberties. B2 takes a point that would join that stone to other white stones.',
    ],
  ])('is told by the stones that it touches', (diagram, move, words) => {
    expect(purposeInWords(diagram, move)).toBe(words);
  });

  it('is in the present tense for a hint', () => {
    expect(purposeInWords('X X X .\n O O . .\n X X X .', 'C2', 'present')).toBe(
      'The two white stones at A2 have one liberty. C2 captures them.',
    );
  });
});

describe('the flaw of a move', () => {
  it.each([
    ['X X . .\n O O O .', 'C2', 'C2 left its own chain of three stones with one liberty.'],
    ['. X . .\n X X . .\n . . . O', 'A3', 'A3 filled a point that its own stones already surrounded.'],
    [
      '. . . .\n . . . .\n . . O .\n . . . .',
      'B4',
      'B4 stood alone on the edge, where a stone surrounds little.',
    ],
    ['. . X O .\n . . X O .\n . . X O .', 'B2', 'B2 was inside ground that was already walled off.'],
    ['. .\n . .', 'pass', 'It was too early to pass.'],
  ])('is named when it is plain', (diagram, name, words) => {
    const position = from(diagram);
    const [move] = pointsNamed(position, name);
    expect(describeFlaw(position.board.size, move, flawOf(position, move, allAtStake(position)))).toBe(words);
  });
});

it('says only what is true of the board, whatever the engine believes', () => {
  const beliefs = fc.array(fc.constantFrom(-1, -1, 0, 1), { minLength: 25, maxLength: 25 });
  const picks = fc.array(fc.nat(), { minLength: 8, maxLength: 40, size: 'max' });
  const seen = new Set();
  const property = fc.property(picks, beliefs, beliefs, (picked, better, worse) => {
    const position = gameOf(from(5), picked);
    const { board, toPlay } = position;
    for (const move of legalPoints(position)) {
      const next = play(position, move).value;
      const libertiesAfter = (stone) => libertiesOf(next.board, chainAt(next.board, stone)).length;
      const around = neighbors(board.size, move);
      for (const reason of [purposeOf, flawOf].map((find) => find(position, move, { better, worse }))) {
        if (!reason) continue;
        const { stones = [], color, liberties } = reason.chain ?? {};
        const [stone] = stones;
        if (reason.chain) {
          expect(new Set(chainAt(board, stone).points)).toEqual(new Set(stones));
          expect([board.cells[stone], libertiesOf(board, chainAt(board, stone)).length]).toEqual([
            color,
            liberties,
          ]);
        }
        const isOwn = color === toPlay;
        const touches = around.some((point) => stones.includes(point));
        const joins =
          touches && around.some((point) => board.cells[point] === color && !stones.includes(point));
        const holds = {
          capture: () => !isOwn && next.last.captured.includes(stone),
          atari: () => !isOwn && liberties > 1 && libertiesAfter(stone) === 1,
          cut: () => !isOwn && joins,
          attack: () => !isOwn,
          defend: () => isOwn,
          connect: () => isOwn && joins,
          rescue: () => isOwn && liberties === 1 && libertiesAfter(stone) === reason.libertiesAfter,
          ground: () => reason.points.every((point) => !board.cells[point]),
          'self-atari': () =>
            libertiesAfter(move) === 1 && chainAt(next.board, move).points.length === reason.stones,
          'lost-cause': () => isOwn && touches,
          'filled-eye': () => around.every((point) => board.cells[point] === toPlay),
          'own-ground': () => chainAt(board, move).border.every((point) => board.cells[point] === toPlay),
          edge: () => lineOf(board.size, move) === 1 && around.every((point) => !board.cells[point]),
        };
        expect(holds[reason.kind](), JSON.stringify(reason)).toBe(true);
        seen.add(reason.kind);
      }
    }
  });
  fc.assert(property, { numRuns: 150 });
  expect(seen.size).toBeGreaterThanOrEqual(10);
});
