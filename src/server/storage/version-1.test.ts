// `version-1.sqlite` was written by a server at schema version 1. Never replace it: every later one must open it.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder } from '../../../e2e/support/command.ts';
import { MINUTE, SECOND } from '../../rules/clock.ts';
import { checkDice } from '../../rules/dice.ts';
import { positionOf } from '../../rules/record.ts';
import { startServer, TestTime } from '../server.fixtures.ts';

const FINISHED = {
  npqvbepse47vy7: {
    result: 'B+R',
    ratings: { black: { before: 666, after: 773 } },
    rematch: { by: 'black' },
  },
  cneemfrcamtv99: { result: 'B+4.5', table: { turn: 14, phase: { outcome: { kind: 'count' } } } },
  yjtn7x9qzgxxhf: { result: 'W+T', table: { record: { setup: { black: [24, 56] } } } },
  hwcz7fhh9r7v4e: { result: 'W+R', table: { record: { turns: [72, 8, 56, 24].map((aim) => ({ aim })) } } },
  gg7kr6cv6mttke: { result: 'B+', table: { phase: { outcome: { kind: 'capture' } } } },
  q49smdhzd4fgp3: { result: 'Void', called: true, rulings: { length: 2 } },
  uvqj6kfee5kexb: {
    result: 'B+R',
    table: { reveal: { rounds: { 0: { verdict: 'rejected', saved: 27.7 } } } },
  },
};

it('opens the first database with every kind of game, and plays on', async () => {
  const file = join(scratchFolder(), 'skipstone.sqlite');
  copyFileSync(new URL('./version-1.sqlite', import.meta.url), file);
  const time = new TestTime();
  await time.skip(60 * MINUTE);
  const server = await startServer({ file, time });
  const ada = server.stranger();
  const look = (id) => ada.call('GET /api/games/:id', undefined, id);
  expect(await ada.call('POST /api/session', { name: 'Ada', password: 'correct horse' })).toMatchObject({
    rating: 773,
  });

  for (const [id, expected] of Object.entries(FINISHED)) expect(await look(id), id).toMatchObject(expected);
  const { table } = await look('hwcz7fhh9r7v4e');
  expect(checkDice(positionOf(table.record), table.dice).kind).toBe('fair');
  expect((await ada.watch('npqvbepse47vy7')).chat).toMatchObject([{ name: 'Bo', text: 'Good game, 碁!' }]);
  expect((await look('jksadtpsxa8xqk')).table).toMatchObject({
    turn: 2,
    setup: { players: { white: { bot: 'calm-1' } } },
  });
  const joined = await ada.call(
    'POST /api/games/:id/join',
    { token: 'AvTSWrQ9MxBJxsEe80Xj8d' },
    'chg43by2n5ds9b',
  );
  expect(joined.role).toBe('white');

  const lead = server.stranger({
    headers: { cookie: 'skipstone=vlj-2wN4Gf_JySmYS-xVv48T6TgbNtK9UqjXfQbV8RI' },
  });
  const seen = await lead.watch('e8mt4mxc8hz26a');
  expect(seen.view.team.stage).toBe('pending');
  await server.skip(10 * SECOND);
  await lead.until(() => seen.view.team.stage === 'rejected');
});
