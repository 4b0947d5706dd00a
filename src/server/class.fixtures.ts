import type { Client } from './client.fixtures.ts';

/** A teacher with a class, whose pupils have joined and have the app open. `newClient` gives another device. */
export async function openClass(newClient: () => Client, names: readonly string[]) {
  const teacher = newClient();
  await teacher.call('POST /api/me', { name: 'Teacher' });
  const { id } = await teacher.call('POST /api/classes', { name: 'Tuesday club' });
  await teacher.follow(id);
  /** What the teacher, or a pupil, has been sent last. */
  const viewOf = (client = teacher) => client.topics.get(id);
  const { code } = viewOf();

  async function join(name: string, pin?: string) {
    const client = newClient();
    const me = await client.call('POST /api/class-codes/:id', { name, pin }, code);
    await client.follow(id);
    await teacher.until(() =>
      viewOf().pupils.some(
        (pupil: { id: string; isPresent: boolean }) => pupil.id === me.id && pupil.isPresent,
      ),
    );
    return Object.assign(client, { id: me.id, name: me.name });
  }

  async function startRound(terms = {}) {
    const number = (viewOf().round?.number ?? 0) + 1;
    await teacher.call('POST /api/classes/:id/rounds', { number, ...terms }, id);
    await teacher.until(() => viewOf().round?.number === number);
  }

  /** Waits for a pupil's game in the latest round, and opens it. */
  async function boardOf(pupil: Client) {
    const isLatest = (game: { id: string; round: number }) =>
      game.id === viewOf(pupil).game && game.round === viewOf().round.number;
    // The teacher may have heard of the round while the pupil still has the last one's game.
    await pupil.sync();
    await pupil.until(
      () =>
        viewOf(pupil).game &&
        !viewOf().games.some(
          (game: { id: string; round: number }) => game.id === viewOf(pupil).game && !isLatest(game),
        ),
    );
    return pupil.watch(viewOf(pupil).game);
  }

  const pupils = [];
  for (const name of names) pupils.push(await join(name));
  const tell = (request: object, by = teacher) => by.call('POST /api/classes/:id', request as never, id);
  return { id, code, teacher, pupils, viewOf, join, startRound, boardOf, tell };
}
