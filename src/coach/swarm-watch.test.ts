import { expect, it } from 'vitest';
import { from, namesOf } from '../rules/position.fixtures.ts';
import { watchSwarm } from './swarm-watch.ts';

it('shows the smell gathering on the point that kills', () => {
  const position = from(
    `
    . X . X .
    X X X X X
    X X X X X
    O O O O X
    . . . O X`,
    { komi: 20 },
  );
  const { traces, moves } = watchSwarm(position, 0);
  const { ants, best, smell } = traces.at(-1);
  expect(ants).toBeGreaterThan(500);
  expect(namesOf(position, [best])).toBe('B1');
  expect(smell[best]).toBe(Math.max(...smell));
  expect(smell[best]).toBeGreaterThan(traces[0].smell[best]);
  for (const { terms, value } of moves)
    expect(Object.values(terms).reduce((a, b) => a + b)).toBeCloseTo(value);
});

it('finds nothing to contest, value or smell on a settled board', () => {
  const settled = from('. X O .\n X X O O\n . X O .\n X X O O');
  expect(watchSwarm(settled, 0)).toMatchObject({ contested: [], moves: [], traces: [] });
});
