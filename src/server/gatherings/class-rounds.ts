// Starts a class's rounds, and finds places in them for latecomers.
import { randomInt } from 'node:crypto';
import type { z } from 'zod';
import { LONGEST_ROUND, pairPupils, withGames } from '../../events/class-round.ts';
import type { ClassRound, Classroom } from '../../events/classroom.ts';
import type { Entrant } from '../../events/pairing.ts';
import type { NewClassRound } from '../../protocol/gatherings.ts';
import { rankOf } from '../../ratings/rating.ts';
import { found, Refused } from '../refused.ts';
import { Seating } from '../seating/seating.ts';
import type { Services } from '../services.ts';
import type { Change, Sql } from '../storage/database.ts';
import { readGathering, type Stored, saveGathering } from '../storage/gatherings.ts';
import { noteAttendance, presentIn } from './roll.ts';
import { checkOptions, type RoundOf, startRoundGame } from './round-games.ts';

type Request = z.output<typeof NewClassRound>;

/** The share of a crew whose votes reject a move, unless the teacher says otherwise. */
const USUAL_SHARE = 1 / 3;

export async function startClassRound(
  change: Change,
  stored: Stored<'class'>,
  request: Request,
  { time, checkSpace }: Services,
): Promise<void> {
  const { number, options, against } = request;
  const { id, state } = stored;
  const latest = state.round?.number ?? 0;
  if (number === latest) return;
  if (number !== latest + 1) throw new Refused('not-now');
  if (state.isHeld) throw new Refused('paused');
  checkOptions(options);
  checkSpace();
  const now = time.now();
  const present = await entrantsIn(change.sql, stored, now);
  if (present.length < (against === 'crew' ? 2 : 1)) throw new Refused('too-few-players');
  const round = { number, startedAt: now, options, against, seated: [] };
  const next =
    against === 'crew'
      ? await seatCrew(change, stored, round, present, request)
      : await seatPupils(change, stored, round, present, now);
  await saveGathering(change, id, next);
}

/** Pairs those who have come since the round began. A lone one is given a bot only if nobody is to be waited for. */
export async function fitInLatecomers(
  { db, time }: Services,
  id: string,
  { waitsForMore }: { waitsForMore: boolean },
): Promise<void> {
  const latecomersIn = async (sql: Sql, stored: Stored<'class'>): Promise<Entrant[]> => {
    const { round, isHeld, board } = stored.state;
    const isOn =
      round && round.against !== 'crew' && !isHeld && !board && time.now() < round.startedAt + LONGEST_ROUND;
    if (!isOn || !(await runningGameOf(sql, id, round))) return [];
    const late = (await entrantsIn(sql, stored, time.now())).filter(
      (pupil) => !round.seated.includes(pupil.id),
    );
    return waitsForMore && round.against === 'pupils' ? late.slice(late.length % 2) : late;
  };
  // Nearly always there is nobody, and then no lock is taken.
  if ((await latecomersIn(db.sql, await readGathering(db.sql, 'class', id))).length === 0) return;
  await db.change(async (change) => {
    const stored = await readGathering(change, 'class', id);
    const late = await latecomersIn(change.sql, stored);
    if (late.length > 0)
      await saveGathering(
        change,
        id,
        await seatPupils(change, stored, found(stored.state.round), late, time.now()),
      );
  });
}

/** Gives the class with a latecomer in its crew. */
export async function admitToCrew(
  change: Change,
  { id, state }: Stored<'class'>,
  pupil: string,
): Promise<Classroom> {
  const { round } = state;
  const game = round?.against === 'crew' && (await runningGameOf(change.sql, id, round));
  if (!game) throw new Refused('not-now');
  await (await Seating.open(change, game)).admit(pupil, 'black-crew');
  return withGames(state, round, [], [pupil]);
}

async function entrantsIn(sql: Sql, stored: Stored<'class'>, now: number): Promise<Entrant[]> {
  return (await presentIn(sql, stored, now)).map(({ id, rating }) => ({ id, rank: rankOf(rating) }));
}

async function runningGameOf(sql: Sql, id: string, { number }: ClassRound): Promise<string | undefined> {
  const games = sql.selectFrom('games').select('id').where('gathering', '=', id).where('round', '=', number);
  return (await games.where('status', '=', 'running').limit(1).executeTakeFirst())?.id;
}

function roundOf(gathering: Stored<'class'>, { number, options }: ClassRound, now: number): RoundOf {
  return { gathering, round: number, options, chat: gathering.state.chat, now };
}

async function seatPupils(
  change: Change,
  stored: Stored<'class'>,
  round: ClassRound,
  pupils: readonly Entrant[],
  now: number,
): Promise<Classroom> {
  await noteAttendance(change.sql, stored, pupils, now);
  const games = pairPupils(stored.state, round, pupils);
  for (const game of games) await startRoundGame(change, roundOf(stored, round, now), game);
  return withGames(stored.state, round, games);
}

async function seatCrew(
  change: Change,
  stored: Stored<'class'>,
  round: ClassRound,
  present: readonly Entrant[],
  request: Request,
): Promise<Classroom> {
  const lead = request.lead
    ? found(present.find(({ id }) => id === request.lead))
    : present[randomInt(present.length)];
  const members = present.filter((pupil) => pupil !== lead).map(({ id }) => id);
  const votes = request.votes ?? Math.ceil(USUAL_SHARE * members.length);
  await noteAttendance(change.sql, stored, present, round.startedAt);
  const games = pairPupils(stored.state, round, [lead]);
  await startRoundGame(change, roundOf(stored, round, round.startedAt), games[0], {
    members,
    votes,
    voice: request.voice,
  });
  return withGames(stored.state, round, games, members);
}
