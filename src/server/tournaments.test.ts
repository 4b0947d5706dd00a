import { expect, it } from 'vitest';
import { startServer } from './server.fixtures.ts';

async function tournamentOf(names, plan = {}) {
  const server = await startServer();
  const organiser = await server.guest('Org');
  const { id } = await organiser.call('POST /api/tournaments', {
    name: 'Cup',
    system: 'round-robin',
    ...plan,
  });
  const tell = (request, by = organiser) => by.call('POST /api/tournaments/:id', request, id);
  const entrants = await Promise.all(names.map((name) => server.guest(name)));
  for (const entrant of entrants) await tell({ type: 'enter' }, entrant);
  const visitor = server.stranger();
  await visitor.follow(id);
  const shown = async (holds) => {
    await visitor.until(() => holds(visitor.topics.get(id)));
    return visitor.topics.get(id);
  };
  return { server, id, organiser, entrants, tell, shown };
}

it('shows anyone the pairings and the table as results come in, and as they are corrected', async () => {
  const { organiser, tell, shown } = await tournamentOf(['Ada', 'Bo', 'Cy']);
  await tell({ type: 'start-round', number: 1 });
  await tell({ type: 'start-round', number: 1 });
  await expect(tell({ type: 'start-round', number: 2 })).rejects.toThrow('not-now');
  const { played } = await shown(({ stage }) => stage === 'playing');
  expect(played).toMatchObject([{ boards: [{ result: null }], byes: [expect.any(String)] }]);
  const [{ game, black, white }] = played[0].boards;
  const scoresIn = ({ table }) => [black, white].map((id) => table.find((line) => line.id === id).score);

  await organiser.call('POST /api/games/:id/interventions', { type: 'rule', ruling: 'white' }, game);
  expect(scoresIn(await shown(({ stage }) => stage === 'between-rounds'))).toEqual([0, 1]);
  await tell({ type: 'correct', game, result: 'black' });
  expect(scoresIn(await shown((view) => view.played[0].boards[0].isCorrected))).toEqual([1, 0]);
});

it('lets no player pause a game or take a move back', async () => {
  const { entrants, tell, shown } = await tournamentOf(['Ada', 'Bo']);
  await tell({ type: 'start-round', number: 1 });
  const [{ game }] = (await shown(({ stage }) => stage === 'playing')).played[0].boards;
  const { view } = await entrants[0].watch(game);
  for (const action of [{ type: 'pause' }, { type: 'undo', turn: view.turn }])
    expect(await entrants[0].act(game, action)).toBe('not-allowed');
});

it('lets bots play a round with nobody watching', async () => {
  const { server, tell, shown } = await tournamentOf([], { options: { size: { width: 5, height: 5 } } });
  for (const bot of ['calm-1', 'calm-4']) await tell({ type: 'enter', bot });
  await tell({ type: 'start-round', number: 1 });
  await server.skip(1000);
  expect((await shown(({ stage }) => stage === 'finished')).table.map(({ score }) => score)).toEqual([1, 0]);
});

it('leaves to its organiser what is theirs', async () => {
  const {
    server,
    id,
    entrants: [ada],
    tell,
  } = await tournamentOf(['Ada', 'Bo']);
  for (const request of [
    { type: 'start-round', number: 1 },
    { type: 'enter', bot: 'calm-1' },
    { type: 'open', isOpen: false },
  ])
    await expect(tell(request, ada)).rejects.toThrow('not-allowed');
  await expect(ada.call('DELETE /api/tournaments/:id', undefined, id)).rejects.toThrow('not-allowed');
  await tell({ type: 'open', isOpen: false });
  await expect(tell({ type: 'enter' }, await server.guest('Cy'))).rejects.toThrow('entries-closed');
});

it('refuses terms under which nobody could play', async () => {
  const organiser = await (await startServer()).guest('Org');
  await expect(
    organiser.call('POST /api/tournaments', { name: 'Cup', options: { komi: 0.3 } }),
  ).rejects.toThrow('bad-komi');
});
