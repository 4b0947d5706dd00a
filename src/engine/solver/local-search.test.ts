import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allPoints, square } from '../../rules/point.ts';
import { startPosition, termsFor } from '../../rules/position.ts';
import { Allowance } from '../allowance.ts';
import { Cell, Grid } from '../board/grid.ts';
import { finish } from '../steps.ts';
import { LocalSearch } from './local-search.ts';

const EMPTY = startPosition(termsFor(square(7)));
/** No stone on these can be captured from the others. */
const APART = [8, 12, 24, 36, 40];

/** It gives each point to the stone on it, has no idea of a good move, and notes what it is shown. */
function stoneCounter() {
  const seen = [];
  const evaluate = ({ vertices, cells, toPlay, passes }) => {
    const ownership = Float32Array.from(
      vertices,
      (vertex) => Number(cells[vertex] === Cell.Black) - Number(cells[vertex] === Cell.White),
    );
    seen.push(`${toPlay} ${passes} ${ownership}`);
    return { priors: new Float32Array(Grid.Limit).fill(1), winRate: 0.5, margin: 0, ownership };
  };
  return { cost: 1, opinions: 1, evaluate, seen };
}

function searched(worths, mayStartWith, evaluator = stoneCounter()) {
  const worth = allPoints(square(7)).map((point) => worths[APART.indexOf(point)] ?? 0);
  const search = new LocalSearch(EMPTY, { area: APART, worth }, evaluator, mayStartWith);
  finish(search.run(new Allowance({ work: 400 })));
  return search;
}

describe('a local search', () => {
  it('takes the points in the order of their worth', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([8, 4, 1, 0, 0], { minLength: 5 }), (worths) => {
        expect(searched(worths).line.slice(0, 2)).toEqual(
          [8, 4].map((worth) => APART[worths.indexOf(worth)]),
        );
      }),
      { numRuns: 10 },
    );
  });

  it('judges a position once, in whatever order its stones were played', () => {
    const evaluator = stoneCounter();
    searched([1, 1, 1, 1, 1], undefined, evaluator);
    const afterFirstGlances = evaluator.seen.slice(2);
    expect(afterFirstGlances.length).toBeGreaterThan(100);
    expect(new Set(afterFirstGlances).size).toBe(afterFirstGlances.length);
  });

  it('starts only with a move that is allowed, and passes if there is none', () => {
    expect(searched([8, 4, 1, 0, 0], (move) => move !== APART[0]).moves).not.toContain(APART[0]);
    expect(searched([8, 4, 1, 0, 0], () => false).moves).toEqual(['pass']);
  });
});
