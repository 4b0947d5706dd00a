// Holds the database against what the clients were told.
import type { Outage } from '../../src/host/ports.ts';
import type { Rank } from '../../src/ratings/ranks.ts';
import { rate, statedStrength } from '../../src/ratings/rating.ts';
import { type ByColor, byColor, COLORS } from '../../src/rules/color.ts';
import { recordOf } from '../../src/rules/record.ts';
import type { Sql } from '../../src/server/storage/database.ts';
import { sittersOf } from '../../src/server/storage/games.ts';
import type { TableEvent } from '../../src/table/events.ts';
import { evolve } from '../../src/table/evolve.ts';
import { replay } from '../../src/table/log.ts';
import { formatOutcome } from '../../src/table/outcome.ts';
import type { Table } from '../../src/table/state.ts';
import { thoughtSoFar } from '../../src/table/timing.ts';
import { describeTurn, type Told } from './actor.ts';

export const RANKS: ByColor<Rank> = { black: 10, white: 12 };

/** In milliseconds, for the difference between this process's clock and a node's reading of the database's. */
const CLOCK_SLACK = 100;

export interface Audit {
  readonly violations: string[];
  /** The turns during which an outage fell. */
  readonly interrupted: number;
}

/** `outages` are the times when the benchmark itself had every node, or the database, down. */
export async function audit(sql: Sql, told: Told, outages: readonly Outage[]): Promise<Audit> {
  const rows = await sql
    .selectFrom('events')
    .selectAll()
    .where('game', '=', told.id)
    .orderBy('number')
    .execute();
  const events: TableEvent[] = rows.map(({ body }) => JSON.parse(body));
  const replayed = replay(events);
  if (!replayed.ok || rows.some(({ number }, index) => number !== index))
    return { violations: ['its log is damaged'], interrupted: 0 };
  const table = replayed.value;
  const violations: string[] = [];

  const receipts = rows.flatMap(({ receipt }) => receipt ?? []);
  if (new Set(receipts).size < receipts.length) violations.push('a command was carried out twice');
  for (const [receipt, action] of told.done) {
    const event = events[rows.findIndex((row) => row.receipt === receipt)];
    // Only these always change something.
    if (!['play', 'propose', 'resign'].includes(action.type)) continue;
    if (!event) violations.push(`the acknowledged ${JSON.stringify(action)} is lost`);
  }
  const turns = recordOf(table.moment.position).turns.map(describeTurn);
  for (const [number, shown] of told.turns)
    if ([...shown].some((turn) => turn !== turns[number]))
      violations.push(`turn ${number} is not as it was shown`);

  if (table.phase.kind !== 'over')
    violations.push(
      `it is stuck in ${table.phase.kind} after ${JSON.stringify(events.findLast(({ type }) => type !== 'outage-ended'))}, set up as ${JSON.stringify(table.setup)}`,
    );
  else {
    const result = formatOutcome(table.phase.outcome);
    const row = await sql.selectFrom('games').selectAll().where('id', '=', told.id).executeTakeFirstOrThrow();
    if ([row.result, ...told.results].some((said) => said !== result))
      violations.push('its results disagree');
    if (told.results.size === 0) violations.push('nobody was told the result');
    violations.push(...(await auditRatings(sql, told.id, table)));
  }
  const clocks = auditClocks(events, outages);
  return { violations: [...violations, ...clocks.violations], interrupted: clocks.interrupted };
}

/** Each player plays one game, so the rating is that of one game exactly, or of none if that was annulled. */
async function auditRatings(sql: Sql, game: string, { setup, phase }: Table): Promise<string[]> {
  const stated = byColor((color) => statedStrength(RANKS[color]));
  const outcome = phase.kind === 'over' && formatOutcome(phase.outcome) !== 'Void' && phase.outcome;
  const counted = setup.rated && outcome;
  const due = counted ? rate(stated, setup.terms, counted.winner) : stated;
  const sitters = await sittersOf(sql, [game]);
  return COLORS.filter((color) =>
    sitters.some(
      ({ seat, rating, rated_games }) =>
        seat === color && (Math.abs(rating - due[color].rating) > 1e-6 || rated_games !== (counted ? 1 : 0)),
    ),
  ).map((color) => `${color}'s rating is wrong after ${JSON.stringify(phase)}`);
}

function auditClocks(events: readonly TableEvent[], outages: readonly Outage[]): Audit {
  const first = replay(events.slice(0, 1));
  if (!first.ok) return { violations: [], interrupted: 0 };
  const violations: string[] = [];
  let table = first.value;
  let began = table.at;
  let interrupted = 0;
  for (const event of events.slice(1)) {
    const next = evolve(table, event);
    if (next.turn !== table.turn || event.type === 'ended') {
      const lost = outages.reduce(
        (sum, { since, until }) => sum + Math.max(0, Math.min(until, event.at) - Math.max(since, began)),
        0,
      );
      const excess = thoughtSoFar(table, event.at) - (event.at - began - lost);
      if (excess > CLOCK_SLACK) violations.push(`turn ${table.turn} was charged ${excess} ms of an outage`);
      if (lost > CLOCK_SLACK) interrupted++;
      began = event.at;
    }
    table = next;
  }
  return { violations, interrupted };
}
