import type { Compilable } from 'kysely';
import type { Sql } from './database.ts';

/** The text of each statement, by the number of its rows and its text for one row. */
const texts = new Map<string, string>();

/**
 * Runs an insert that is made many times a second, for which building the statement would cost as much as running it.
 * There must be a row, all rows must have the columns of the first, and `insert` must add no parameter of its own.
 */
export async function insertMany<Row extends object, Returned>(
  sql: Sql,
  rows: readonly Row[],
  insert: (rows: readonly Row[]) => Compilable<Returned>,
): Promise<Returned[]> {
  const single = insert(rows.slice(0, 1)).compile();
  const key = `${rows.length} ${single.sql}`;
  const text = texts.get(key) ?? insert(rows).compile().sql;
  texts.set(key, text);
  const columns = Object.keys(rows[0]) as (keyof Row)[];
  const parameters: unknown[] = [];
  for (const row of rows) for (const column of columns) parameters.push(row[column]);
  return (await sql.executeQuery<Returned>({ ...single, sql: text, parameters })).rows;
}
