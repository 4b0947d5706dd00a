import { isDate } from '../rules/clock.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import type { Awaiting } from './commands.ts';
import { EVENT_VERSION, stamp, type TableEvent } from './events.ts';
import { evolve, startTable } from './evolve.ts';
import { isValidOutcome } from './outcome.ts';
import { faultOf, isSlow, type Setup, type SetupFault } from './setup.ts';
import type { Table } from './state.ts';

export type LogFault = 'newer-version' | 'damaged';

/** The log of a game that starts now. */
export function newLog(setup: Setup, now: number, awaiting: Awaiting = {}): Result<TableEvent[], SetupFault> {
  const fault = faultOf(setup);
  return fault
    ? refuse(fault)
    : ok([stamp({ type: 'created', setup, ...(!isSlow(setup) && awaiting) }, now)]);
}

/** The table that a log leads to. Logs come from storage, so a bad one is refused and not a bug. */
export function replay(log: readonly TableEvent[]): Result<Table, LogFault> {
  try {
    const first = creationOf(log);
    if (!first.ok) return first;
    const { setup, at } = first.value;
    return ok(log.slice(1).reduce(evolve, startTable(setup, at, first.value)));
  } catch {
    return refuse('damaged');
  }
}

/** A log's first event, after the checks that need no replay. It may throw on what is no log at all. */
export function creationOf(log: readonly TableEvent[]): Result<TableEvent & { type: 'created' }, LogFault> {
  if (log.some(({ v }) => v > EVENT_VERSION)) return refuse('newer-version');
  const [first] = log;
  return first.type === 'created' && !faultOf(first.setup) && log.every(isSound)
    ? ok(first)
    : refuse('damaged');
}

/** Looks at what `evolve` would take on trust, and a screen would then fail to show. */
function isSound(event: TableEvent): boolean {
  return isDate(event.at) && (event.type !== 'ended' || isValidOutcome(event.outcome));
}
