import { type Kysely, sql } from 'kysely';
import { type Database, StorageFault } from './database.ts';
import { KEYS } from './schema.ts';

type AnyTables = Kysely<Record<string, Record<string, unknown>>>;

const ROWS_AT_ONCE = 1000;

/** Copies one moment of `source` into an unused `target`, all of it or nothing. Gives the rows of each table. */
export function copyDatabase(source: Database, target: Database): Promise<Record<string, number>> {
  return source.change(({ sql: from }) =>
    target.change(async ({ sql: to }) => {
      if (await to.selectFrom('players').select('id').limit(1).executeTakeFirst())
        throw new StorageFault('it already has players. Copy into an empty database');
      const copied: Record<string, number> = {};
      for (const [table, key] of Object.entries(KEYS))
        copied[table] = await copyTable(from as unknown as AnyTables, to as unknown as AnyTables, table, key);
      return copied;
    }),
  );
}

async function copyTable(
  from: AnyTables,
  to: AnyTables,
  table: string,
  key: readonly string[],
): Promise<number> {
  const columns = sql.join(key.map((column) => sql.ref(column)));
  const all = from.selectFrom(table).selectAll().orderBy(columns).limit(ROWS_AT_ONCE);
  // A server that was only started on the target has left its heartbeat there.
  await to.deleteFrom(table).execute();
  let copied = 0;
  let rows = await all.execute();
  while (rows.length > 0) {
    await to.insertInto(table).values(rows).execute();
    copied += rows.length;
    const last = rows[rows.length - 1];
    rows = await all
      .where(sql<boolean>`(${columns}) > (${sql.join(key.map((column) => last[column]))})`)
      .execute();
  }
  return copied;
}
