// What anybody asks of a tournament, and what everybody may see of it.
import type { z } from 'zod';
import { describeBot } from '../../bots/descriptions.ts';
import type { Entrant } from '../../events/pairing.ts';
import { standingsOf } from '../../events/standings.ts';
import {
  type Board,
  decideInTournament,
  type GameResult,
  type Results,
  resultOf,
  roundsOf,
  stageOf,
  type Tournament,
  takesEntries,
} from '../../events/tournament.ts';
import { nextDraw } from '../../events/tournament-round.ts';
import type { TournamentRequest, TournamentView } from '../../protocol/gatherings.ts';
import { FIRST_DAN } from '../../ratings/ranks.ts';
import { rankOf } from '../../ratings/rating.ts';
import { found, granted, Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import type { Change, Sql } from '../storage/database.ts';
import { addMember, membersOf, readGathering, type Stored, saveGathering } from '../storage/gatherings.ts';
import { personOf, type StoredPlayer } from '../storage/players.ts';
import { startRoundGame } from './round-games.ts';

const RESULTS: Readonly<Partial<Record<string, GameResult>>> = { B: 'black', W: 'white', 0: 'draw' };

export function askOfTournament(
  services: Services,
  id: string,
  player: StoredPlayer,
  request: z.output<typeof TournamentRequest>,
): Promise<void> {
  const { db, bots } = services;
  return db.change(async (change) => {
    const stored = await readGathering(change, 'tournament', id);
    const by = { id: player.id, isOrganiser: stored.owner === player.id };
    if (request.type === 'start-round') {
      if (!by.isOrganiser) throw new Refused('not-allowed');
      return saveGathering(change, id, await startRound(change, stored, request.number, services));
    }
    const command =
      request.type === 'enter' ? { ...request, entrant: entrantOf(player, request.bot, bots) } : request;
    const next = granted(decideInTournament(stored.state, by, command));
    if (request.type === 'enter' && request.bot === undefined) await addMember(change, id, player.id);
    if (request.type === 'withdraw' && next.entries.length < stored.state.entries.length)
      await change.sql
        .deleteFrom('members')
        .where('gathering', '=', id)
        .where('player', '=', request.entrant)
        .execute();
    return saveGathering(change, id, next);
  });
}

export async function tournamentView(
  sql: Sql,
  { id, owner, state }: Stored<'tournament'>,
): Promise<TournamentView> {
  const { name, system, bar, floor, options, isOpen, entries, played } = state;
  const results = await resultsOf(sql, id);
  const people = new Map((await membersOf(sql, id)).map((member) => [member.id, personOf(member)]));
  return {
    id,
    name,
    system,
    bar,
    floor,
    options,
    isOpen,
    organiser: owner,
    rounds: Math.max(0, roundsOf(state)),
    stage: stageOf(state, results),
    takesEntries: takesEntries(state),
    table: standingsOf(state, results).map((line) => {
      const {
        rank,
        isBot = false,
        isWithdrawn = false,
      } = found(entries.find((entry) => entry.id === line.id));
      return { ...line, person: people.get(line.id) ?? null, rank, isBot, isWithdrawn };
    }),
    played: played.map(({ boards, byes }) => ({
      byes,
      boards: boards.map((board) => {
        const { black, white, game, handicap, corrected } = board;
        return {
          black,
          white,
          game,
          handicap,
          result: resultOf(board, results),
          isCorrected: corrected !== undefined,
        };
      }),
    })),
  };
}

function entrantOf(player: StoredPlayer, bot: string | undefined, bots: readonly string[]): Entrant {
  // A tournament's page is public.
  if (player.classroom) throw new Refused('not-for-pupils');
  if (bot === undefined) return { id: player.id, rank: rankOf(player.rating) };
  if (!bots.includes(bot)) throw new Refused('unknown-bot');
  return { id: bot, rank: describeBot(bot)?.rank ?? FIRST_DAN, isBot: true };
}

async function resultsOf(sql: Sql, id: string): Promise<Results> {
  const games = await sql
    .selectFrom('games')
    .select(['id', 'result'])
    .where('gathering', '=', id)
    .where('status', '=', 'over')
    .execute();
  return new Map(games.map((game) => [game.id, RESULTS[game.result?.[0] ?? ''] ?? 'none']));
}

async function startRound(
  change: Change,
  gathering: Stored<'tournament'>,
  number: number,
  { time, checkSpace }: Services,
): Promise<Tournament> {
  const { id, state } = gathering;
  if (number === state.played.length) return state;
  const results = await resultsOf(change.sql, id);
  const stage = stageOf(state, results);
  if (number !== state.played.length + 1 || stage === 'playing' || stage === 'finished')
    throw new Refused('not-now');
  checkSpace();
  const now = time.now();
  // A player who has been deleted cannot be seated.
  const members = new Set((await membersOf(change.sql, id)).map((member) => member.id));
  const entries = state.entries.map((entry) =>
    entry.isBot || members.has(entry.id) ? entry : { ...entry, isWithdrawn: true },
  );
  if (entries.length < 2) throw new Refused('too-few-players');
  const { games, byes } = nextDraw({ ...state, entries }, results);
  const boards: Board[] = [];
  for (const pairing of games) {
    const game = await startRoundGame(
      change,
      { gathering, round: number, options: { strict: true, ...state.options }, chat: true, now },
      pairing,
    );
    boards.push({ game, black: pairing.black.id, white: pairing.white.id, handicap: pairing.handicap });
  }
  return { ...state, entries, played: [...state.played, { boards, byes }] };
}
