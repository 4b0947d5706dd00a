// What a teacher or a pupil asks of a class.
import type { z } from 'zod';
import { type Classroom, decideInClass, pupilIn } from '../../events/classroom.ts';
import type { ClassRequest } from '../../protocol/gatherings.ts';
import { statedStrength } from '../../ratings/rating.ts';
import type { Command } from '../../table/commands.ts';
import type { Rooms } from '../live/rooms.ts';
import { found, granted, Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import type { Change, Sql } from '../storage/database.ts';
import { deleteGathering } from '../storage/deletion.ts';
import { readGathering, type Stored, saveGathering } from '../storage/gatherings.ts';
import { changePlayer, foldName, type StoredPlayer } from '../storage/players.ts';
import { flag } from '../storage/schema.ts';
import { admitToCrew } from './class-rounds.ts';
import { newCode, pupilsOf } from './roll.ts';

type Request = z.output<typeof ClassRequest>;

export async function classOfTeacher(
  from: Sql | Change,
  id: string,
  player: StoredPlayer,
): Promise<Stored<'class'>> {
  const stored = await readGathering(from, 'class', id);
  if (stored.owner !== player.id) throw new Refused('not-allowed');
  return stored;
}

export async function askOfClass(
  services: Services,
  rooms: Rooms,
  id: string,
  player: StoredPlayer,
  request: Request,
): Promise<void> {
  await services.db.change(async (change) => {
    const stored = await (request.type === 'hand'
      ? readGathering(change, 'class', id)
      : classOfTeacher(change, id, player));
    const by = stored.owner === player.id ? 'teacher' : player.id;
    await saveGathering(change, id, await carryOut(change, stored, by, request, services.time.now()));
  });
  if (request.type === 'set' && request.isHeld !== undefined)
    await tellRunningGames(services, rooms, id, { by: 'moderator', type: 'hold', held: request.isHeld });
  if (request.type === 'finish-games')
    await tellRunningGames(services, rooms, id, { by: 'moderator', type: 'finish' });
}

/** Its games are ended first, so that no node is still writing to a log that has gone. */
export async function deleteClass(
  services: Services,
  rooms: Rooms,
  { id, state }: Stored<'class'>,
): Promise<void> {
  await tellRunningGames(services, rooms, id, {
    by: 'moderator',
    type: 'ruling',
    ruling: 'annul',
    reason: state.name,
  });
  await services.db.change((change) => deleteGathering(change, id));
}

async function carryOut(
  change: Change,
  stored: Stored<'class'>,
  by: string,
  request: Request,
  now: number,
): Promise<Classroom> {
  const { sql, announce } = change;
  const { id, state } = stored;
  switch (request.type) {
    case 'new-code':
      await sql.updateTable('gatherings').set({ code: newCode() }).where('id', '=', id).execute();
      return state;
    case 'finish-games':
      return state;
    case 'admit':
      return admitToCrew(change, stored, found(pupilIn(state, request.pupil)).id);
    case 'describe':
      await describePupil(change, stored, request);
      return state;
  }
  if (request.type === 'call-to-board') await readGathering(sql, 'board', request.board);
  const next = granted(decideInClass(state, by, request, now));
  if (request.type === 'remove') {
    await sql.deleteFrom('sessions').where('player', '=', request.pupil).execute();
    announce('player', request.pupil);
  }
  if (next.chat !== state.chat) {
    const games = sql
      .updateTable('games')
      .set({ chat: flag(next.chat), silenced_by: stored.owner })
      .where('gathering', '=', id);
    for (const game of await games.where('status', '!=', 'over').returning('id').execute())
      announce('info', game.id);
  }
  return next;
}

async function describePupil(
  change: Change,
  stored: Stored<'class'>,
  request: Request & { type: 'describe' },
): Promise<void> {
  const pupils = await pupilsOf(change.sql, stored);
  const pupil = found(pupils.find(({ id }) => id === request.pupil));
  const { name = pupil.name, rank } = request;
  if (pupils.some((other) => other !== pupil && other.folded_name === foldName(name)))
    throw new Refused('name-taken');
  await changePlayer(change, pupil.id, {
    name,
    folded_name: foldName(name),
    ...(rank !== undefined && statedStrength(rank)),
  });
}

async function tellRunningGames({ db }: Services, rooms: Rooms, id: string, command: Command): Promise<void> {
  const games = await db.sql
    .selectFrom('games')
    .select('id')
    .where('gathering', '=', id)
    .where('status', '=', 'running')
    .execute();
  const tell = (game: string): Promise<void> =>
    rooms
      .use(game, (room) => room.send(command))
      .catch((error) => {
        if (!(error instanceof Refused && error.code === 'game-over')) throw error;
      });
  await Promise.all(games.map((game) => tell(game.id)));
}
