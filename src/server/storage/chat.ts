import type { Channel, ChatLine } from '../../protocol/answers.ts';
import { CHAT_LINES_EACH } from '../../protocol/limits.ts';
import { Refused } from '../refused.ts';
import type { Database, Sql } from './database.ts';

export interface NewLine extends Omit<ChatLine, 'number'> {
  readonly game: string;
  readonly author: string;
  readonly receipt: string;
}

/** How many of a channel's last lines a newcomer is sent. */
const LINES_SHOWN = 100;

/** Adds a line, unless its author has sent that receipt before. */
export function addLine(db: Database, { game, channel, author, receipt, ...line }: NewLine): Promise<void> {
  return db.change(async ({ sql, announce }) => {
    const inGame = sql.selectFrom('chat').where('game', '=', game);
    // Another node may take the next number first. Then the insert does nothing, and this goes round again.
    for (;;) {
      const own = await inGame.select('receipt').where('author', '=', author).execute();
      if (own.some((row) => row.receipt === receipt)) return announce(channel, game);
      if (own.length >= CHAT_LINES_EACH) throw new Refused('too-many-lines');
      const latest = inGame.select('number').where('channel', '=', channel).orderBy('number', 'desc');
      const number = ((await latest.limit(1).executeTakeFirst())?.number ?? 0) + 1;
      await sql
        .insertInto('chat')
        .values({ game, channel, number, author, receipt, body: JSON.stringify(line) })
        .onConflict((row) => row.doNothing())
        .execute();
    }
  });
}

/** The last lines, oldest first. A deleted player's are left out. */
export async function readLines(sql: Sql, game: string, channel: Channel): Promise<ChatLine[]> {
  const rows = await sql
    .selectFrom('chat')
    .select(['number', 'body'])
    .where('game', '=', game)
    .where('channel', '=', channel)
    .where('author', 'is not', null)
    .orderBy('number', 'desc')
    .limit(LINES_SHOWN)
    .execute();
  return rows.reverse().map(({ number, body }) => ({ channel, number, ...JSON.parse(body) }));
}
