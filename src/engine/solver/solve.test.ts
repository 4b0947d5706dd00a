import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatMove, parsePoint } from '../../rules/point.ts';
import { play } from '../../rules/position.ts';
import { positionsAlong } from '../../rules/sequence.ts';
import { anyPosition, names, positionFrom } from '../board/boards.fixtures.ts';
import { loadAnalysis } from '../search/load-analysis.ts';
import { finish } from '../steps.ts';
import { solving } from './solve.ts';

const analysis = await loadAnalysis();

/** These rows, in the lower left corner of an otherwise empty board. */
function problem(rows, toPlay, lines = 19) {
  const drawn = rows
    .trim()
    .split('\n')
    .map((row) => row.replaceAll(' ', '').padEnd(lines, '.'));
  return positionFrom([...Array(lines - drawn.length).fill('.'.repeat(lines)), ...drawn].join('\n'), toPlay);
}

function solve(position, target, work = 12_000) {
  const { size } = position.board;
  const solution = finish(solving(position, analysis, { work, target: target && parsePoint(size, target) }));
  return { ...solution, move: formatMove(size, solution.move) };
}

const THREE_IN_A_ROW = `
  O O O O O .
  X X X X O .
  . . . X O .`;

describe('a problem that does not say what it is about', () => {
  it.each([
    ['black', 'alive'],
    ['white', 'dead'],
  ])('is solved for %s, with what comes of each wrong move', (toPlay, fate) => {
    const position = problem(THREE_IN_A_ROW, toPlay);
    const solution = solve(position);
    expect(solution).toMatchObject({ move: 'B1', fate, proven: true, group: { color: 'black' } });
    const movesThat = (isRight) => solution.tries.filter((one) => one.isRight === isRight);
    expect(
      names(
        position,
        movesThat(true).map(({ move }) => move),
      ),
    ).toEqual(['B1']);
    const otherFate = fate === 'alive' ? 'dead' : 'alive';
    expect(movesThat(false)).toMatchObject([{ fate: otherFate }, { fate: otherFate }]);
  });

  it('is not called proven just because a stone can run away', () => {
    const crosscut = `
      . . . X .
      . . . . .
      . . X O .
      . . O X .
      . . . . .`;
    expect(solve(problem(crosscut, 'white'), undefined, 3000).proven).toBe(false);
  });

  it('tells a ko from a kill', () => {
    const rectangularSix = `
      O O O O O .
      X X X X O .
      . . . X O .
      . . . X O .`;
    expect(solve(problem(rectangularSix, 'white'))).toMatchObject({ move: 'B2', fate: 'dead', proven: true });
    const withOneLiberty = `
      O O O O O O .
      X X X X . O .
      . . . X O O .
      . . . X O . .`;
    expect(solve(problem(withOneLiberty, 'white'))).toMatchObject({ fate: 'ko', proven: true });
  });
});

describe('a named group', () => {
  it('is caught in a ladder across the board, unless a friend is in its way', () => {
    const ladder = (farCorner) => `
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . ${farCorner} . .
      ${'.............\n'.repeat(5)}. . . X . . . . . . . . .
      . . X O . . . . . . . . .
      . . . X X . . . . . . . .
      . . . . . . . . . . . . .
      . . . . . . . . . . . . .`;
    const caught = solve(positionFrom(ladder('.'), 'white'), 'D4');
    expect(caught).toMatchObject({ move: 'pass', fate: 'dead', proven: true });
    expect(caught.line.length).toBeGreaterThan(20);
    const helped = solve(positionFrom(ladder('O'), 'white'), 'D4');
    expect(helped.move).toBe('E4');
    expect(helped.fate).not.toBe('dead');
  });

  it('is caught in a snapback, though the stone that is thrown in can be taken', () => {
    const snapback = `
      X X X X . .
      O O O X . .
      . X O X . .`;
    const solution = solve(problem(snapback, 'white'), 'A2');
    expect(solution).toMatchObject({ move: 'pass', fate: 'dead', proven: true });
  });

  it('connects along the edge, and is cut off if the opponent moves first', () => {
    const rows = `
      . . . . . . . O .
      . X X X X X O . .
      X X O O X O O . .
      X X O O . O O . .`;
    expect(solve(problem(rows, 'white'), 'C2')).toMatchObject({ move: 'E1', fate: 'alive', proven: true });
    expect(solve(problem(rows, 'black'), 'C2')).toMatchObject({ move: 'E1', fate: 'dead', proven: true });
  });

  it('is caught in a net, and gets out if it moves first', () => {
    const cuttingStone = `
      . . . . . . . . .
      . . . . . . . O .
      . . . . . . O . .
      . . X . . . . . .
      . . X O . . . . .
      . . X X X . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`;
    const position = positionFrom(cuttingStone, 'black');
    const { fate, proven, tries } = solve(position, 'D5');
    const isRight = (name) =>
      tries.find(({ move }) => move === parsePoint(position.board.size, name)).isRight;
    expect([fate, proven, isRight('E6'), isRight('G5')]).toEqual(['dead', true, true, false]);
    expect(solve(positionFrom(cuttingStone, 'white'), 'D5').fate).toBe('alive');
  });

  it('lives in seki', () => {
    const seki = `
      O O O O O O O .
      X X X X X X O .
      . O O O . X O .`;
    expect(solve(problem(seki, 'white'), 'A2')).toMatchObject({ move: 'pass', fate: 'seki', proven: true });
  });

  it('is only guessed at when there is no time to read', () => {
    const wide = `
      O O O O O O O O .
      O X X X X X X O .
      . . . . . . . . .
      . . . . . . . . .`;
    expect(solve(problem(wide, 'white'), 'B3', 20)).toMatchObject({ proven: false, tries: [], area: [] });
  });
});

it('refuses an empty board, and a target that is no stone', () => {
  expect(() => solve(problem('.', 'black'))).toThrow('empty board');
  expect(() => solve(problem(THREE_IN_A_ROW, 'black'), 'K10')).toThrow('has no stone');
});

it('gives a legal move and a line that starts with it, the same each time, on any board', () => {
  fc.assert(
    fc.property(anyPosition(8), (position) => {
      fc.pre(position.stoneCount > 0);
      const solution = finish(solving(position, analysis, { work: 300 }));
      expect(play(position, solution.move).ok).toBe(true);
      if (solution.move !== 'pass') expect(solution.line[0]).toBe(solution.move);
      expect(positionsAlong(position, solution.line)).toHaveLength(solution.line.length + 1);
      expect(finish(solving(position, analysis, { work: 300 }))).toEqual(solution);
    }),
    { numRuns: 15 },
  );
});
