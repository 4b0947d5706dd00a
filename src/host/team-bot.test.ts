import { expect, it, vi } from 'vitest';
import { RACE } from '../coach/crew.fixtures.ts';
import { frisbeeFor } from '../rules/frisbee.ts';
import { from, pointsNamed } from '../rules/position.fixtures.ts';
import { DEFAULT_GUARD } from '../table/crew/seats.ts';
import { teamBot } from './team-bot.ts';

const EITHER_OR = { kind: 'either-or' } as const;

it.each([
  [DEFAULT_GUARD, {}, 'pass D1', 'D1', 2],
  [DEFAULT_GUARD, {}, 'D1 pass', 'D1', 1],
  [DEFAULT_GUARD, {}, 'A5 pass', 'pass', 2],
  [DEFAULT_GUARD, { frisbee: frisbeeFor(0.05) }, 'D2 D1', 'D1', 2],
  [EITHER_OR, {}, 'pass D1', 'D1', 2],
  [EITHER_OR, {}, 'D1 pass', 'D1', 2],
])('with %o and %o, a lead that likes %s plays %s', async (crew, terms, liked, played, asked) => {
  const position = from(RACE, terms);
  const choose = vi.fn(async (_, { avoid = [] }) => ({
    move: pointsNamed(position, liked).find((move) => !avoid.includes(move)),
  }));
  const { move } = await teamBot({ choose }, crew, { playouts: 300 }).choose(position);
  expect([move, choose.mock.calls.length]).toEqual([...pointsNamed(position, played), asked]);
});
