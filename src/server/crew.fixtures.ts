import { sitDown } from './server.fixtures.ts';

/** Ada leads Black with Cy and Di as her crew, against Bo. The crew may be on another node. */
export async function crewGame(server, settings = {}, crewsServer = server) {
  const [black, white] = [await server.guest('Ada'), await server.guest('Bo')];
  const crew = [await crewsServer.guest('Cy'), await crewsServer.guest('Di')];
  const asked = { seat: 'black-crew', crews: { black: { kind: 'people' } }, ...settings };
  const { id, links } = await crew[0].call('POST /api/games', asked);
  for (const [client, seat] of [
    [black, 'black'],
    [white, 'white'],
    [crew[1], 'black-crew'],
  ])
    await client.call('POST /api/games/:id/join', { token: links[seat] }, id);
  await crew[0].call('POST /api/games/:id/start', undefined, id);
  for (const member of crew) await member.watch(id);
  return { ...(await sitDown(id, { black, white })), crew };
}
