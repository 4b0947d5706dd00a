// Work that any node may take up: a deadline that has come, or thinking that its node has stopped promising.
import { type Database, inChunks } from './database.ts';

/** For how long a node promises to look after a game. It renews the promise while it is still thinking. */
export const HOLD = 3000;

const CLAIMS_AT_ONCE = 100;

/** Takes a hold on games that are due. No two nodes get the same one. */
export function claimDue(db: Database, now: number): Promise<string[]> {
  return db.change(async ({ sql, lock }) => {
    const due = sql.selectFrom('running').select('game').where('due', '<=', now).orderBy('due');
    const games = (await lock(due.limit(CLAIMS_AT_ONCE), 'skip')).map(({ game }) => game);
    const held = { due: now + HOLD, held: 1 } as const;
    if (games.length > 0) await sql.updateTable('running').set(held).where('game', 'in', games).execute();
    return games;
  });
}

export async function renewHolds(db: Database, games: readonly string[], now: number): Promise<void> {
  for (const some of inChunks(games))
    await db.change(async ({ sql, lock }) => {
      const held = sql.selectFrom('running').select('game').where('game', 'in', some).where('held', '=', 1);
      const free = (await lock(held, 'skip')).map(({ game }) => game);
      const renewal = sql.updateTable('running').set({ due: now + HOLD });
      if (free.length > 0) await renewal.where('game', 'in', free).execute();
    });
}
