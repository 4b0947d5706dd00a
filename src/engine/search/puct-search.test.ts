import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { frisbeeFor, landings } from '../../rules/frisbee.ts';
import { allPoints, square } from '../../rules/point.ts';
import { play, startPosition, termsFor, withTurn } from '../../rules/position.ts';
import { afterMoves, names, positionFrom } from '../board/boards.fixtures.ts';
import { Cell, Grid, signOf } from '../board/grid.ts';
import { PuctSearch } from './puct-search.ts';

const EMPTY = startPosition(termsFor(square(5), { komi: 0 }));

/** Knows nothing of Go but that stones are good: each is worth what `worthOf` says of its point. */
function stoneCounter(worthOf = () => 1) {
  return {
    evaluate(board, komi) {
      const { vertices, cells, toPlay } = board;
      const legal = [Grid.None, ...vertices.filter((vertex) => board.isLegal(vertex, toPlay))];
      const priors = new Float32Array(Grid.Limit);
      for (const vertex of legal) priors[vertex] = 1 / legal.length;
      const ownership = Float32Array.from(vertices, (at) =>
        cells[at] === Cell.Empty ? 0 : signOf(cells[at]),
      );
      const margin =
        signOf(toPlay) * ownership.reduce((sum, owner, point) => sum + owner * worthOf(point), -komi);
      return { priors, margin, winRate: 1 / (1 + Math.exp(-margin / 2)), ownership };
    },
  };
}

function searched(position, evaluations, evaluator = stoneCounter()) {
  const search = new PuctSearch(evaluator);
  search.start(position);
  search.run(evaluations);
  return search;
}

const CAPTURE = `
  . X X . .
  X O O X .
  X O O . .
  . X X . .
  . . . . .`;

describe('the search on an evaluator', () => {
  it.each([0, 40, -40])('finds a capture that its priors do not point to, with a komi of %s', (komi) => {
    const position = positionFrom(CAPTURE, 'black', { komi });
    const [{ move }] = searched(position, 300).candidates();
    expect(names(position, [move])).toEqual(['D3']);
  });

  it('keeps the subtree of a move that was played, and drops the tree for anything else', () => {
    const search = searched(EMPTY, 300);
    const [best] = search.candidates();
    const next = play(EMPTY, best.move).value;
    search.start(next);
    expect(search.visits).toBe(best.visits);
    expect(search.winRate).toBeCloseTo(1 - best.winRate);
    search.start(withTurn(play(next, search.candidates()[0].move).value, 'white'));
    expect(search.visits).toBe(1);
  });

  it('chooses only among the points that it is given, and keeps off those to avoid', () => {
    const search = new PuctSearch(stoneCounter());
    search.start(EMPTY, [0, 1, 2]);
    search.avoid([1]);
    search.run(30);
    expect(new Set(search.candidates().map(({ move }) => move))).toEqual(new Set([0, 2]));
  });

  it('finds another move when all those of a kept tree are to be avoided', () => {
    const empty = startPosition(termsFor(square(7)));
    const search = searched(empty, 100);
    search.start(play(empty, search.candidates()[0].move).value);
    const known = search.candidates().map(({ move }) => move);
    search.avoid(known);
    expect(known).not.toContain(search.candidates()[0].move);
  });

  it('offers no move that superko forbids, in a new tree or a kept one', () => {
    const start = positionFrom('. X . X .\nO O X . .\n. . . . .\n. . . . .\n. . . . .', 'white');
    const before = afterMoves(start, 'E1', 'A5');
    const position = afterMoves(before, 'C5');
    const kept = searched(before, 300);
    kept.start(position);
    expect(kept.visits).toBeGreaterThan(1);
    for (const search of [kept, searched(position, 0)])
      expect(search.candidates().filter(({ move }) => !play(position, move).ok)).toEqual([]);
  });

  it('spends its work on one move when told to', () => {
    const search = searched(EMPTY, 0);
    search.run(20, 'pass');
    expect(search.candidates()[0]).toMatchObject({ move: 'pass', visits: 20 });
  });
});

describe('with dice', () => {
  it('values an aim by the odds of its landings, exactly', () => {
    const worthOf = (point) => 1 + (point % 7);
    const stones = positionFrom('. . . . .\n. X . . .\n. . . O .\n. . . . .\n. . . . .', 'black', {
      komi: 0,
    });
    fc.assert(
      fc.property(
        fc.constantFrom(...allPoints(square(5))),
        fc.constantFrom(0.0625, 0.125, 0.25),
        (aim, eps) => {
          const position = { ...stones, terms: { ...stones.terms, frisbee: frisbeeFor(eps) } };
          const search = searched(position, 0, stoneCounter(worthOf));
          search.run(1, aim);
          const gains = landings(position, aim).map(({ point, odds, miss }) =>
            miss ? 0 : odds * worthOf(point),
          );
          const expected = gains.reduce((sum, gain) => sum + gain, worthOf(6) - worthOf(13));
          expect(search.outlookAfter(aim).margin).toBeCloseTo(expected, 4);
        },
      ),
    );
  });

  it('prefers the aim that is worth most to the one that it has looked at most', () => {
    const search = searched(positionFrom(CAPTURE, 'black', { komi: 0, frisbee: frisbeeFor(0.125) }), 0);
    const [capture, corner] = [13, 24];
    search.run(1, capture);
    search.run(40, corner);
    const [best, second] = search.candidates();
    expect([best.move, second.move]).toEqual([capture, corner]);
    expect(second.visits).toBeGreaterThan(best.visits);
  });

  const THROWN = startPosition(termsFor(square(5), { komi: 0, frisbee: frisbeeFor(0.125) }));
  const [SAFE, GREEDY, BAD] = [0, 4, 24];

  /** The game is even until Black has a stone on one of three points. */
  function threeWays() {
    const counter = stoneCounter();
    const outlooks = [
      [SAFE, 0.8, 10],
      [GREEDY, 0.7, 25],
      [BAD, 0.1, -25],
    ];
    const evaluate = (board) => {
      const held = outlooks.find(([point]) => board.cells[board.vertices[point]] === Cell.Black);
      const [, winRate, margin] = held ?? [null, 0.5, 0];
      const sign = signOf(board.toPlay);
      return { ...counter.evaluate(board, 0), winRate: 0.5 + sign * (winRate - 0.5), margin: sign * margin };
    };
    return { evaluate };
  }

  it('does not give up a part of its chance to win for a larger lead', () => {
    const search = searched(THROWN, 0, threeWays());
    for (const aim of [GREEDY, SAFE]) search.run(1, aim);
    expect(search.candidates()[0].move).toBe(SAFE);
  });

  it('values a position between its own evaluation and its best aim, whatever else it has tried', () => {
    const search = searched(THROWN, 0, threeWays());
    for (const aim of [SAFE, BAD]) search.run(1, aim);
    expect(search.outlookAfter(SAFE).winRate).toBeCloseTo(0.65);
    expect(search.winRate).toBeGreaterThan(0.55);
    expect(search.winRate).toBeLessThan(0.62);
  });

  it.each([
    [0.05, ['D3']],
    [0.25, ['C3', 'E3', 'D4', 'D2']],
  ])('at eps %s aims where a capture is likeliest', (eps, aims) => {
    const position = positionFrom(CAPTURE, 'black', { komi: 0, frisbee: frisbeeFor(eps) });
    const [{ move }] = searched(position, 1000).candidates();
    expect(aims).toContain(names(position, [move])[0]);
  });
});
