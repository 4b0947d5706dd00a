import { pointsWith } from '../rules/board.ts';
import { pressClock, startClock } from '../rules/clock.ts';
import { byColor, type Color, opponent } from '../rules/color.ts';
import { type Move, type Point, sortPoints } from '../rules/point.ts';
import { force, type Position } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { TableEvent } from './events.ts';
import { firstPosition, type Setup, stonesToPlace } from './setup.ts';
import { type Counting, isInPlay, lastTurnOf, type Moment, type Table } from './state.ts';
import { clocksAt, thoughtSoFar } from './timing.ts';

const NEITHER = byColor(() => false);
const NONE = byColor(() => 0);

/** The table as its `created` event leaves it. */
export function startTable(setup: Setup, at: number): Table {
  const moment: Moment = {
    position: firstPosition(setup),
    clocks: byColor(() => startClock(setup.clock)),
    passesInARow: 0,
    unheededPasses: NONE,
    reason: null,
    earlier: null,
  };
  return {
    setup,
    turn: 0,
    phase: phaseAt(setup, moment.position),
    moment,
    thought: { spent: 0, since: at },
    paused: false,
    undoAskedBy: null,
    resumptionsUsed: NONE,
    dismissal: null,
    goneSince: byColor(() => null),
    warnedAt: null,
    rulings: [],
    at,
  };
}

/** The table after an event. It judges nothing: an event that cannot have happened here is a bug. */
export function evolve(table: Table, event: TableEvent): Table {
  const next = { ...apply(table, event), at: event.at };
  // The one place where clocks start and stop, so that no event can leave the wrong one running.
  const runs = isInPlay(next) && !next.paused;
  if (runs === (next.thought.since !== null)) return next;
  return { ...next, thought: { spent: thoughtSoFar(next, event.at), since: runs ? event.at : null } };
}

function apply(table: Table, event: TableEvent): Table {
  const { moment, phase } = table;
  const { at } = event;
  switch (event.type) {
    case 'placed':
      return afterPlacing(table, event.point, at);
    case 'moved':
      return afterMove(table, event.move, event.reason ?? null, at);
    case 'undo-asked':
      return { ...table, undoAskedBy: event.by };
    case 'undo-declined':
      return { ...table, undoAskedBy: null };
    case 'undone':
      return beginTurn(table, lastTurnOf(table, event.by) ?? impossible(event));
    case 'paused':
      return { ...table, paused: true, warnedAt: null };
    case 'unpaused':
      return { ...table, paused: false };
    case 'play-stopped':
      return { ...table, phase: { kind: 'examining' } };
    case 'count-opened': {
      const { findings } = event;
      const untouched = { accepted: NEITHER, deferred: NEITHER, changes: NONE, openedAt: at, changedAt: at };
      return {
        ...table,
        phase: { kind: 'counting', findings, dead: sortPoints(findings.dead), ...untouched },
      };
    }
    case 'marked':
    case 'accepted':
    case 'deferred':
      return { ...table, phase: phase.kind === 'counting' ? countAfter(phase, event) : impossible(event) };
    case 'play-resumed':
      return { ...resume(table), resumptionsUsed: oneMore(table.resumptionsUsed, event.by) };
    case 'play-out-ordered':
      return { ...table, phase: { kind: 'playing-out' } };
    case 'played-out': {
      const position = event.turns.reduce((before, { move }) => unwrap(force(before, move)), moment.position);
      return { ...table, moment: { ...moment, position, reason: null } };
    }
    case 'referee-called': {
      const unheededPasses = { ...moment.unheededPasses, [event.by]: 0 };
      return { ...table, phase: { kind: 'called', by: event.by }, moment: { ...moment, unheededPasses } };
    }
    case 'call-dismissed': {
      const by = phase.kind === 'called' ? phase.by : impossible(event);
      return { ...table, phase: { kind: 'playing' }, dismissal: { by, open: event.open } };
    }
    case 'presence-changed':
      return { ...table, goneSince: { ...table.goneSince, [event.color]: event.present ? null : at } };
    case 'idle-warned':
      return { ...table, warnedAt: at };
    case 'outage-ended':
      return postponed(table, at - event.since);
    case 'ruled': {
      const rulings = [...table.rulings, { ruling: event.ruling, reason: event.reason }];
      return { ...(event.ruling === 'resume' ? resume(table) : table), rulings };
    }
    case 'ended':
      return { ...table, phase: { kind: 'over', outcome: event.outcome }, paused: false, undoAskedBy: null };
    default:
      return impossible(event);
  }
}

function impossible(event: TableEvent): never {
  throw new Error(`The event "${event.type}" cannot happen here`);
}

function oneMore(counts: Table['resumptionsUsed'], color: Color): Table['resumptionsUsed'] {
  return { ...counts, [color]: counts[color] + 1 };
}

function phaseAt(setup: Setup, { moveNumber, stoneCount }: Position): Table['phase'] {
  return { kind: moveNumber === 0 && stoneCount < stonesToPlace(setup) ? 'placing' : 'playing' };
}

function beginTurn(table: Table, moment: Moment): Table {
  return {
    ...table,
    turn: table.turn + 1,
    phase: phaseAt(table.setup, moment.position),
    moment,
    thought: { spent: 0, since: null },
    undoAskedBy: null,
    dismissal: null,
    warnedAt: null,
  };
}

function resume(table: Table): Table {
  return beginTurn(table, { ...table.moment, passesInARow: 0 });
}

/** Presses the mover's clock and begins the next turn. */
function endTurn(table: Table, at: number, changes: Partial<Moment>): Table {
  const { moment, setup } = table;
  const mover = moment.position.toPlay;
  const clocks = { ...moment.clocks, [mover]: pressClock(setup.clock, clocksAt(table, at)[mover]) };
  return beginTurn(table, { ...moment, ...changes, clocks, earlier: moment });
}

function afterPlacing(table: Table, point: Point, at: number): Table {
  const placed = [...pointsWith(table.moment.position.board, 'black'), point];
  return endTurn(table, at, { position: firstPosition(table.setup, placed) });
}

function afterMove(table: Table, move: Move, reason: string | null, at: number): Table {
  const { position, passesInARow, unheededPasses } = table.moment;
  const answersPass = move !== 'pass' && passesInARow > 0;
  return endTurn(table, at, {
    position: unwrap(force(position, move)),
    passesInARow: move === 'pass' ? passesInARow + 1 : 0,
    unheededPasses: answersPass ? oneMore(unheededPasses, opponent(position.toPlay)) : unheededPasses,
    reason,
  });
}

function countAfter(
  count: Counting,
  event: TableEvent & { type: 'marked' | 'accepted' | 'deferred' },
): Counting {
  if (event.type !== 'marked') return { ...count, [event.type]: { ...count[event.type], [event.by]: true } };
  const others = count.dead.filter((point) => !event.stones.includes(point));
  return {
    ...count,
    dead: sortPoints(event.dead ? [...others, ...event.stones] : others),
    accepted: NEITHER,
    changes: oneMore(count.changes, event.by),
    changedAt: event.at,
  };
}

/** Moves every running time limit later. */
function postponed(table: Table, delay: number): Table {
  const { phase, thought } = table;
  const later = (time: number | null): number | null => (time === null ? null : time + delay);
  return {
    ...table,
    phase:
      phase.kind === 'counting'
        ? { ...phase, openedAt: phase.openedAt + delay, changedAt: phase.changedAt + delay }
        : phase,
    thought: { ...thought, since: later(thought.since) },
    goneSince: byColor((color) => later(table.goneSince[color])),
    warnedAt: later(table.warnedAt),
  };
}
