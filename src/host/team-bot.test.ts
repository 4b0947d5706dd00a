import { expect, it } from 'vitest';
import { RACE } from '../coach/crew.fixtures.ts';
import { frisbeeFor } from '../rules/frisbee.ts';
import { from, pointsNamed } from '../rules/position.fixtures.ts';
import { DEFAULT_GUARD } from '../table/crew/seats.ts';
import { teamBot } from './team-bot.ts';

const EITHER_OR = { kind: 'either-or' } as const;

it.each([
  ['gives up a rejected move', DEFAULT_GUARD, {}, 'pass D1', 'D1'],
  ['keeps an approved one', DEFAULT_GUARD, {}, 'D1 pass', 'D1'],
  ['has one round, and is not told what to play', DEFAULT_GUARD, {}, 'A5 pass', 'pass'],
  ['weighs its next ideas after a veto', DEFAULT_GUARD, {}, 'A5 pass D1', 'D1'],
  ['takes its next idea if it reads anyway', { ...DEFAULT_GUARD, level: 'calm-5' }, {}, 'A5 pass D1', 'pass'],
  ['has an aim rejected', DEFAULT_GUARD, { frisbee: frisbeeFor(0.05) }, 'D2 D1', 'D1'],
  ['plays the second of two if that is better', EITHER_OR, {}, 'pass D1', 'D1'],
  ['plays the first of two if that is', EITHER_OR, {}, 'D1 pass', 'D1'],
] as const)('a lead %s', async (_, crew, terms, liked, played) => {
  const position = from(RACE, terms);
  const moves = pointsNamed(position, liked);
  const choose = async (_, { avoid = [] }) => ({
    move: moves.find((move) => !avoid.includes(move)) ?? moves[0],
  });
  const { move } = await teamBot({ choose }, crew, { playouts: 300 }).choose(position);
  expect([move]).toEqual(pointsNamed(position, played));
});
