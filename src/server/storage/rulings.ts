import type { RulingEntry } from '../../protocol/answers.ts';
import { PAGE_SIZE } from '../../protocol/limits.ts';
import { newId } from '../secrets.ts';
import type { Change, Sql } from './database.ts';
import type { RulingRow } from './schema.ts';

/** What stands in the place of a deleted player's name. */
export const NOBODY = 'Deleted player';

/** Logs a ruling. One on a game, as against one on a player, answers the calls from that game. */
export async function addRuling({ sql, announce }: Change, ruling: Omit<RulingRow, 'id'>): Promise<void> {
  await sql
    .insertInto('rulings')
    .values({ id: newId(), ...ruling })
    .execute();
  if (ruling.game === null) return;
  if (ruling.player === null) await sql.deleteFrom('calls').where('game', '=', ruling.game).execute();
  announce('info', ruling.game);
}

/** Newest first. */
export async function readRulings(
  sql: Sql,
  { game, page = 0 }: { readonly game?: string; readonly page?: number },
): Promise<RulingEntry[]> {
  const all = sql
    .selectFrom('rulings')
    .leftJoin('players as judge', 'judge.id', 'rulings.moderator')
    .leftJoin('players as judged', 'judged.id', 'rulings.player')
    .select(['at', 'game', 'ruling', 'reason', 'judge.name as moderator', 'judged.name as player'])
    .orderBy('at', 'desc')
    .limit(PAGE_SIZE)
    .offset(page * PAGE_SIZE);
  const rows = await (game === undefined ? all : all.where('game', '=', game)).execute();
  return rows.map((row) => ({ ...row, moderator: row.moderator ?? NOBODY }));
}
