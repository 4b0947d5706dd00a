import { opponent } from '../rules/color.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { decideCall, decideClaim, decideIdleWarning, decideRuling, decideVerdict } from './appeals.ts';
import type { Command, HostCommand, PlayerCommand, Refusal } from './commands.ts';
import { decideInCount, decidePlayOut, leaveToReferee } from './counting.ts';
import { type Decision, type Fact, stamp, type TableEvent } from './events.ts';
import { decideMove, decidePause, decideUndo, decideUndoAnswer } from './play.ts';
import type { Table } from './state.ts';
import { isOverdue } from './timing.ts';

/** What follows from a command: the events to log, none if it changes nothing, or a refusal. */
export function decide(table: Table, command: Command, now: number): Result<TableEvent[], Refusal> {
  // A system clock can be set back. The log's time never is.
  const at = Math.max(now, table.at);
  const decision = route(table, command, at);
  return decision.ok ? ok(decision.value.map((fact) => stamp(fact, at))) : decision;
}

function route(table: Table, command: Command, now: number): Decision {
  if (command.by === 'moderator')
    return command.type === 'ruling' ? decideRuling(command) : refuse('not-allowed');
  if (table.phase.kind === 'over') return refuse('game-over');
  if ('turn' in command && command.turn !== table.turn) return refuse('stale-turn');
  if (command.by === 'host') return decideReport(table, command, now);
  return isOverdue(table, now) ? refuse('too-late') : decideAction(table, command, now);
}

function decideAction(table: Table, command: PlayerCommand, now: number): Decision {
  const { by } = command;
  switch (command.type) {
    case 'play':
      return decideMove(table, by, command.move, command.reason);
    case 'resign':
      return ok([{ type: 'ended', outcome: { kind: 'resignation', winner: opponent(by) } }]);
    case 'undo':
      return decideUndo(table, by);
    case 'answer-undo':
      return decideUndoAnswer(table, by, command.agree);
    case 'pause':
    case 'unpause':
      return decidePause(table, by, command.type === 'pause');
    case 'mark':
    case 'accept':
    case 'defer':
    case 'play-on':
      return decideInCount(table, command);
    case 'call-referee':
      return decideCall(table, by);
    case 'warn-idle':
      return decideIdleWarning(table, by, now);
    case 'claim-win':
      return decideClaim(table, by, now);
    default:
      return refuse('not-allowed');
  }
}

function decideReport(table: Table, report: HostCommand, now: number): Decision {
  switch (report.type) {
    case 'tick':
      return ok(isOverdue(table, now) ? [timeUp(table)] : []);
    case 'outage': {
      const since = Math.max(report.since, table.at);
      const hasTimeLimits = table.setup.clock.system !== 'none' || table.setup.venue === 'online';
      return ok(hasTimeLimits && since < now ? [{ type: 'outage-ended', since }] : []);
    }
    case 'presence': {
      const { color, present } = report;
      return ok(
        present === (table.goneSince[color] === null) ? [] : [{ type: 'presence-changed', color, present }],
      );
    }
    case 'findings':
      if (table.phase.kind !== 'examining') return refuse('not-now');
      return ok([{ type: 'count-opened', findings: report.findings }]);
    case 'verdict':
      return decideVerdict(table, report);
    case 'play-out':
      return decidePlayOut(table, report);
    default:
      return refuse('not-allowed');
  }
}

function timeUp(table: Table): Fact {
  if (table.phase.kind === 'counting') return leaveToReferee(table, table.phase);
  return { type: 'ended', outcome: { kind: 'time', winner: opponent(table.moment.position.toPlay) } };
}
