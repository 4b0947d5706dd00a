import { rate } from '../../ratings/rating.ts';
import { byColor, COLORS } from '../../rules/color.ts';
import { formatOutcome, type Outcome } from '../../table/outcome.ts';
import { hasBot, hasCrew, type Setup } from '../../table/setup.ts';
import { isUnplayed, type Table } from '../../table/state.ts';
import type { Change } from './database.ts';
import { changePlayer } from './players.ts';
import { flag } from './schema.ts';

/**
 * Records how a game stands now that it has ended or been reopened. Whatever it did to the ratings before is
 * taken back first, so it counts once however often a moderator rules on it.
 */
export async function recordResult(change: Change, game: string, table: Table): Promise<void> {
  const { setup, phase } = table;
  const outcome = phase.kind === 'over' ? phase.outcome : null;
  const result = outcome && formatOutcome(outcome);
  const status = outcome ? 'over' : 'running';
  const updating = change.sql.updateTable('games').set({ status, result }).where('id', '=', game);
  const { gathering } = await updating.returning('gathering').executeTakeFirstOrThrow();
  await change.sql
    .updateTable('seats')
    .set({ is_over: flag(outcome !== null) })
    .where('game', '=', game)
    .execute();
  change.announce('info', game);
  if (gathering) change.announce('topic', gathering);
  if (!setup.rated && !(gathering && isPlainDuel(setup))) return;
  await takeBackRatings(change, game);
  if (outcome && result !== 'Void' && !isUnplayed(table)) await applyRatings(change, game, setup, outcome);
}

/** Such a game moves the ranks of two pupils though it is not rated, so that their next handicap fits. */
function isPlainDuel(setup: Setup): boolean {
  const { terms, opening } = setup;
  return !(hasBot(setup) || hasCrew(setup) || opening || terms.frisbee || terms.captureGo);
}

async function takeBackRatings({ sql }: Change, game: string): Promise<void> {
  const changes = await sql.deleteFrom('rating_changes').where('game', '=', game).returningAll().execute();
  for (const { player, before, after, deviation, volatility } of changes)
    await sql
      .updateTable('players')
      .set((is) => ({
        rating: is('rating', '-', after - before),
        deviation: is('deviation', '-', deviation),
        volatility: is('volatility', '-', volatility),
        rated_games: is('rated_games', '-', 1),
      }))
      .where('id', '=', player)
      .execute();
}

async function applyRatings(
  change: Change,
  game: string,
  { terms, rated }: Setup,
  { winner }: Outcome,
): Promise<void> {
  const { sql, lock } = change;
  const seats = await sql
    .selectFrom('seats')
    .selectAll()
    .where('game', '=', game)
    .where('seat', 'in', COLORS)
    .execute();
  if (seats.length < COLORS.length) return;
  const ids = seats.map(({ player }) => player);
  const rows = await lock(sql.selectFrom('players').selectAll().where('id', 'in', ids).orderBy('id'));
  if (!rated && rows.some(({ classroom }) => classroom === null)) return;
  const seatOf = (id: string): string | undefined => seats.find(({ player }) => player === id)?.seat;
  const before = byColor((color) => rows.filter(({ id }) => seatOf(id) === color)[0]);
  const after = rate(before, terms, winner);
  for (const color of COLORS) {
    const [old, now] = [before[color], after[color]];
    await changePlayer(change, old.id, { ...now, rated_games: old.rated_games + 1 });
    await sql
      .insertInto('rating_changes')
      .values({
        game,
        player: old.id,
        color,
        before: old.rating,
        after: now.rating,
        deviation: now.deviation - old.deviation,
        volatility: now.volatility - old.volatility,
      })
      .execute();
  }
}
