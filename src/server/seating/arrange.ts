// All that happens before a game's first move.
import { randomInt } from 'node:crypto';
import type { z } from 'zod';
import type { Links, Seated } from '../../protocol/answers.ts';
import type { Join, NewGame } from '../../protocol/requests.ts';
import { isCrew, type Seat } from '../../protocol/roles.ts';
import { rankOf } from '../../ratings/rating.ts';
import { MINUTE } from '../../rules/clock.ts';
import { COLORS, opponent } from '../../rules/color.ts';
import { crewSeat } from '../../table/crew/seats.ts';
import { Refused } from '../refused.ts';
import { derivedId, hashToken, newId } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Change } from '../storage/database.ts';
import { organiserOf } from '../storage/games.ts';
import { readGathering } from '../storage/gatherings.ts';
import type { StoredPlayer } from '../storage/players.ts';
import { checkChallenge } from './challenges.ts';
import { Seating } from './seating.ts';
import { crewedColors, humanColors, isSymmetric } from './setup.ts';

/** A player, and the token of the session that they have come with. */
export interface Visitor {
  readonly player: StoredPlayer;
  readonly token: string;
}

const UNSTARTED_GAMES_KEPT = 7 * 24 * 60 * MINUTE;

export function makeGame(
  { db, time, checkSpace }: Services,
  visitor: Visitor,
  { key, opponent: invited, ...asked }: z.output<typeof NewGame>,
): Promise<Seated> {
  const colors = humanColors(asked);
  const anySeat = colors.length > 0 ? colors[randomInt(colors.length)] : 'organiser';
  const seat = asked.seat === 'random' ? anySeat : asked.seat;
  const settings = seat === 'organiser' ? { ...asked, seat } : asked;
  const id = key === undefined ? newId() : derivedId(visitor.token, `game ${key}`);
  return db.change(async (change) => {
    if (await change.sql.selectFrom('games').select('id').where('id', '=', id).executeTakeFirst())
      return placeIn(await Seating.open(change, id), visitor);
    checkSpace();
    if (invited) await checkChallenge(change.sql, visitor.player.id, invited, { ...settings, seat });
    const origin = {
      id,
      maker: visitor.player.id,
      follows: null,
      invited: invited ?? null,
      created_at: time.now(),
    };
    return takeSeat(await Seating.create(change, settings, origin), visitor, seat, time.now());
  });
}

export function joinGame(
  { db, time }: Services,
  visitor: Visitor,
  id: string,
  asked: z.output<typeof Join>,
): Promise<Seated> {
  return db.change(async (change) => {
    const game = await Seating.open(change, id);
    const seat =
      asked.token === undefined
        ? seatWithoutLink(game, visitor.player, asked.seat)
        : await seatOfLink(change, id, asked.token);
    // A link still leads its holder to the game after an automatic handicap has swapped the colours.
    const held = game.seatOf(visitor.player.id);
    const isBack = game.row.status !== 'waiting' && held !== undefined && held !== 'organiser';
    return takeSeat(game, visitor, isBack ? held : seat, time.now());
  });
}

export function linksOf({ db }: Services, { player, token }: Visitor, id: string): Promise<Links> {
  return db.change(async (change) => (await Seating.open(change, id)).linksFor(player.id, token));
}

export function startGame({ db, time }: Services, player: StoredPlayer, id: string): Promise<void> {
  return db.change(async (change) => (await openAsMaker(change, player, id)).start(time.now()));
}

/** For its maker, for a player who has offered it as a rematch, or for one who declines it as a challenge. */
export function cancelGame({ db }: Services, player: StoredPlayer, id: string): Promise<void> {
  return db.change(async (change) => {
    const game = await Seating.open(change, id);
    const { row } = game;
    const hasOffered = row.follows !== null && COLORS.some((color) => game.seatOf(player.id) === color);
    if (row.maker !== player.id && row.invited !== player.id && !(hasOffered && organiserOf(row)))
      throw new Refused('not-allowed');
    if (row.status !== 'waiting') throw new Refused('already-started');
    await change.sql.deleteFrom('games').where('id', '=', id).execute();
    change.announce('info', id);
    if (row.follows) change.announce('info', row.follows);
  });
}

/** The first player to ask makes the next game, and the second joins it. Crews, an organiser and a class stay with it. */
export function rematch({ db, time, checkSpace }: Services, visitor: Visitor, id: string): Promise<Seated> {
  return db.change(async (change) => {
    const { sql } = change;
    const last = await Seating.open(change, id);
    const color = COLORS.find((one) => one === last.seatOf(visitor.player.id));
    if (!color) throw new Refused('not-allowed');
    if (last.row.status !== 'over') throw new Refused('not-now');
    const { bots, handicap } = last.settings;
    const swaps = handicap === 0 && isSymmetric(last.settings);
    const seat = swaps ? opponent(color) : color;

    const offered = await sql.selectFrom('games').select('id').where('follows', '=', id).executeTakeFirst();
    if (offered) return takeSeat(await Seating.open(change, offered.id), visitor, seat, time.now());
    checkSpace();
    const { classroom } = visitor.player;
    const inClass =
      classroom !== null && classroom === last.row.gathering
        ? (await readGathering(sql, 'class', classroom)).state
        : null;
    if (inClass?.isHeld) throw new Refused('paused');
    // What two entrants play after their game is no business of the tournament's.
    const organiser = inClass || last.row.gathering === null ? organiserOf(last.row) : null;
    const organisersSeat = organiser ? last.seatOf(organiser) : undefined;
    const keepsOrganiser = organiser !== null && !COLORS.some((side) => side === organisersSeat);
    const settings = {
      ...last.settings,
      seat: keepsOrganiser ? ('organiser' as const) : seat,
      lobby: undefined,
      bots: swaps ? { black: bots.white, white: bots.black } : bots,
      ...(inClass && { chat: inClass.chat }),
    };
    const next = await Seating.create(change, settings, {
      maker: keepsOrganiser ? organiser : visitor.player.id,
      follows: id,
      created_at: time.now(),
      ...(inClass && { gathering: classroom, round: last.row.round }),
    });
    if (keepsOrganiser && organisersSeat) await next.sit(organiser, 'organiser');
    for (const crew of crewedColors(settings).map(crewSeat))
      for (const member of last.sittersAt(crew).sort((a, b) => b.founder - a.founder))
        await next.sit(member.id, crew);
    change.announce('info', id);
    const seated = await takeSeat(next, visitor, seat, time.now());
    // A class's crew is settled by its teacher, so there is nobody to wait for.
    if (inClass && next.row.status === 'waiting' && next.freeColors.length === 0)
      await next.start(time.now());
    return seated;
  });
}

export async function dropUnstartedGames({ db, time }: Services): Promise<void> {
  const waiting = db.sql.deleteFrom('games').where('status', '=', 'waiting');
  await waiting.where('created_at', '<', time.now() - UNSTARTED_GAMES_KEPT).execute();
}

async function takeSeat(
  game: Seating,
  visitor: Visitor,
  seat: Seat | 'organiser',
  now: number,
): Promise<Seated> {
  // The lobby would show a pupil's name to everyone.
  if (game.row.listed && visitor.player.classroom) throw new Refused('not-for-pupils');
  await game.sit(visitor.player.id, seat);
  await game.startIfFull(now);
  return placeIn(game, visitor);
}

async function placeIn(game: Seating, { player, token }: Visitor): Promise<Seated> {
  const taken = game.seatOf(player.id) ?? 'organiser';
  const role = taken === 'organiser' ? 'spectator' : taken;
  return { id: game.row.id, role, links: await game.linksFor(player.id, token) };
}

async function openAsMaker(change: Change, player: StoredPlayer, id: string): Promise<Seating> {
  const game = await Seating.open(change, id);
  if (game.row.maker !== player.id) throw new Refused('not-allowed');
  return game;
}

async function seatOfLink({ sql }: Change, game: string, token: string): Promise<Seat> {
  const links = sql.selectFrom('links').select('seat').where('game', '=', game);
  const link = await links.where('token_hash', '=', hashToken(token)).executeTakeFirst();
  if (!link) throw new Refused('bad-link');
  return link.seat;
}

/** A free colour in the lobby, or the first place in a crew that has no organiser to hand out its link. */
function seatWithoutLink(game: Seating, player: StoredPlayer, wanted: Seat | undefined): Seat {
  const { lobby, seat: makersSeat } = game.settings;
  const held = game.seatOf(player.id);
  if (held !== undefined && held !== 'organiser') return wanted ?? held;
  if (wanted && isCrew(wanted)) {
    const isOpen = makersSeat !== 'organiser' && game.sittersAt(wanted).length === 0;
    if (!isOpen && held !== 'organiser') throw new Refused('bad-link');
    return wanted;
  }
  if (game.row.invited === player.id && game.freeColors.length > 0) return game.freeColors[0];
  if (!lobby) throw new Refused('bad-link');
  const rank = rankOf(player.rating);
  if (rank < lobby.minRank || rank > lobby.maxRank) throw new Refused('rank-out-of-range');
  const seat = wanted ?? game.freeColors.at(0);
  if (!seat) throw new Refused('seat-taken');
  return seat;
}
