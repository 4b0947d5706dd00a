import { pointsWith } from '../rules/board.ts';
import { pressClock, startClock } from '../rules/clock.ts';
import { byColor, type Color, opponent } from '../rules/color.ts';
import { hashOfSeed } from '../rules/dice.ts';
import { discsInPlay, isDeliberatePass } from '../rules/frisbee.ts';
import { type Point, sortPoints } from '../rules/point.ts';
import { force, forceTurn, type Position, withTerms } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import { isSecret } from './audience.ts';
import type { Awaiting } from './commands.ts';
import { afterSecret, NO_CREWS, nextRound } from './crew/evolve.ts';
import type { TableEvent } from './events.ts';
import { firstPosition, hasCrew, type Setup, stonesToPlace } from './setup.ts';
import { type Counting, isInPlay, lastTurnOf, type Moment, type Table } from './state.ts';
import { clocksAt, thoughtSoFar } from './timing.ts';

const NEITHER = byColor(() => false);
const NONE = byColor(() => 0);

/** The table as its `created` event leaves it. */
export function startTable(setup: Setup, at: number, awaiting: Awaiting = {}): Table {
  const moment: Moment = {
    position: firstPosition(setup),
    clocks: byColor(() => startClock(setup.clock)),
    passesInARow: 0,
    unheededPasses: NONE,
    reason: null,
    thrown: 0,
    earlier: null,
  };
  const table: Table = {
    setup,
    turn: 0,
    phase: phaseAt(setup, moment.position),
    moment,
    thought: { spent: 0, since: at },
    paused: false,
    held: false,
    undoAskedBy: null,
    pauseAskedBy: null,
    resumptionsUsed: NONE,
    dismissal: null,
    dueSince: at,
    goneSince: byColor(() => null),
    awaited: NEITHER,
    warnedAt: null,
    rulings: [],
    dice: null,
    crews: NO_CREWS,
    at,
  };
  return withRightClockRunning({ ...awaitPlayers(table, awaiting, at), crews: nextRound(table) }, at);
}

function awaitPlayers(table: Table, { awaited = [] }: Awaiting, at: number): Table {
  return {
    ...table,
    goneSince: byColor((color) => (awaited.includes(color) ? at : table.goneSince[color])),
    awaited: byColor((color) => awaited.includes(color) || table.awaited[color]),
  };
}

/** The table after an event. It judges nothing: an event that cannot have happened here is a bug. */
export function evolve(table: Table, event: TableEvent): Table {
  if (isSecret(event)) return { ...table, crews: afterSecret(table, event) };
  const next = withRightClockRunning(apply(table, event), event.at);
  const endsRound =
    next.turn !== table.turn || ['play-stopped', 'play-out-ordered', 'ended'].includes(event.type);
  return endsRound && hasCrew(table.setup) ? { ...next, crews: nextRound(next, event) } : next;
}

/** The one place where clocks start and stop, so that no event can leave the wrong one running. */
function withRightClockRunning(table: Table, at: number): Table {
  const isDue = isInPlay(table) && !table.paused;
  const dueSince = isDue ? (table.dueSince ?? at) : null;
  const runs = isDue && !table.awaited[table.moment.position.toPlay];
  if (runs === (table.thought.since !== null)) return { ...table, dueSince, at };
  const thought = { spent: thoughtSoFar(table, at), since: runs ? at : null };
  return { ...table, dueSince, thought, at };
}

function apply(table: Table, event: TableEvent): Table {
  const { moment, phase } = table;
  const { at } = event;
  switch (event.type) {
    case 'seeded':
      return { ...table, dice: { seed: event.seed, hash: hashOfSeed(event.seed), takenBack: [] } };
    case 'placed':
      return afterPlacing(table, event.point, at);
    case 'moved':
      return afterMove(table, event);
    case 'undo-asked':
      return { ...table, undoAskedBy: event.by };
    case 'undo-declined':
      return { ...table, undoAskedBy: null };
    case 'undone':
      return backTo(table, lastTurnOf(table, event.by) ?? impossible(event));
    case 'pause-asked':
      return { ...table, pauseAskedBy: event.by };
    case 'pause-declined':
      return { ...table, pauseAskedBy: null };
    case 'paused':
      return { ...table, paused: true, pauseAskedBy: null, warnedAt: null };
    case 'unpaused':
      return { ...table, paused: false };
    case 'held':
      return { ...table, paused: event.held, held: event.held, pauseAskedBy: null, warnedAt: null };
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
      return { ...table, phase: { kind: 'playing-out', ...(event.inHaste && { inHaste: true }) } };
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
      return {
        ...table,
        goneSince: { ...table.goneSince, [event.color]: event.present ? null : at },
        awaited: { ...table.awaited, [event.color]: false },
      };
    case 'idle-warned':
      return { ...table, warnedAt: at };
    case 'outage-ended':
      return postponed(table, at - event.since);
    case 'ruled': {
      const rulings = [...table.rulings, { ruling: event.ruling, reason: event.reason }];
      return { ...(event.ruling === 'resume' ? awaitPlayers(resume(table), event, at) : table), rulings };
    }
    case 'ended':
      return {
        ...table,
        phase: { kind: 'over', outcome: event.outcome },
        paused: false,
        held: false,
        undoAskedBy: null,
        pauseAskedBy: null,
      };
    case 'appraised': {
      const { past } = table.crews;
      const round = { ...(past[event.round] ?? impossible(event)), saved: event.saved };
      return { ...table, crews: { ...table.crews, past: past.with(event.round, round) } };
    }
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
    dueSince: null,
    undoAskedBy: null,
    dismissal: null,
    warnedAt: null,
  };
}

function backTo(table: Table, earlier: Moment): Table {
  const { dice, moment } = table;
  const undone = Array.from({ length: moment.thrown - earlier.thrown }, (_, n) => earlier.thrown + n + 1);
  const takenBack = [...new Set([...(dice?.takenBack ?? []), ...undone])];
  return beginTurn({ ...table, dice: dice && { ...dice, takenBack } }, { ...earlier, thrown: moment.thrown });
}

function resume(table: Table): Table {
  const { position } = table.moment;
  // The end of a game shows its seed, so after that nothing can be thrown.
  const resumed = table.phase.kind === 'over' ? withDiscsAway(position) : position;
  return beginTurn(table, { ...table.moment, position: resumed, passesInARow: 0 });
}

function withDiscsAway(position: Position): Position {
  const { frisbee } = position.terms;
  if (!frisbee || !discsInPlay(position)) return position;
  return withTerms(position, { frisbee: { ...frisbee, turnLimit: position.moveNumber } });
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

function afterMove(table: Table, event: TableEvent & { type: 'moved' }): Table {
  const { position, passesInARow, unheededPasses, thrown } = table.moment;
  const turn = { color: position.toPlay, ...event };
  const answersPass = !isDeliberatePass(turn) && passesInARow > 0;
  return endTurn(table, event.at, {
    position: unwrap(forceTurn(position, turn)),
    passesInARow: isDeliberatePass(turn) ? passesInARow + 1 : 0,
    unheededPasses: answersPass ? oneMore(unheededPasses, opponent(position.toPlay)) : unheededPasses,
    reason: event.reason ?? null,
    thrown: turn.aim === undefined ? thrown : thrown + 1,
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
    dueSince: later(table.dueSince),
    goneSince: byColor((color) => later(table.goneSince[color])),
    warnedAt: later(table.warnedAt),
  };
}
