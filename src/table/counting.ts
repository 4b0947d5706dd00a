import { chainAt } from '../rules/board.ts';
import { type Color, opponent } from '../rules/color.ts';
import { count } from '../rules/count.ts';
import { isOnBoard, type Point, sortPoints } from '../rules/point.ts';
import { type Position, play } from '../rules/position.ts';
import { ok, refuse } from '../rules/result.ts';
import type { PlayerCommand, Report } from './commands.ts';
import type { Decision, Fact } from './events.ts';
import { MARK_CHANGES_EACH, RESUMPTIONS_EACH } from './limits.ts';
import type { Outcome } from './outcome.ts';
import { isPractice } from './setup.ts';
import type { Counting, Table } from './state.ts';

type CountCommand = PlayerCommand & { type: 'mark' | 'accept' | 'defer' | 'play-on' };

export function decideInCount(table: Table, command: CountCommand): Decision {
  const { phase } = table;
  const { by } = command;
  if (phase.kind !== 'counting') return refuse('not-now');
  switch (command.type) {
    case 'mark':
      return decideMark(table, phase, command);
    case 'accept':
      return samePoints(command.dead, phase.dead) ? ok(accept(table, phase, by)) : refuse('marks-changed');
    case 'defer':
      return ok(defer(table, phase, by));
    case 'play-on':
      return mayPlayOn(table, by) ? ok([{ type: 'play-resumed', by }]) : refuse('no-resumptions-left');
  }
}

export function mayPlayOn({ setup, resumptionsUsed }: Table, color: Color): boolean {
  return isPractice(setup) || resumptionsUsed[color] < RESUMPTIONS_EACH;
}

export function hasRefereesMarks({ dead, findings }: Counting): boolean {
  return samePoints(dead, findings.dead);
}

/** Makes the referee's marks final. Open borders are played out first. */
export function leaveToReferee({ moment }: Table, { findings }: Counting): Fact {
  if (findings.open.length > 0) return { type: 'play-out-ordered' };
  return endByCount(moment.position, findings.dead, 'referee');
}

export function decidePlayOut(table: Table, { turns, findings }: Report & { type: 'play-out' }): Decision {
  if (table.phase.kind !== 'playing-out') return refuse('not-now');
  let { position } = table.moment;
  for (const { color, move } of turns) {
    const played = color === position.toPlay ? play(position, move) : refuse('not-your-turn');
    if (!played.ok) return played;
    position = played.value;
  }
  return ok([{ type: 'played-out', turns }, endByCount(position, findings.dead, 'referee', turns.length)]);
}

export function endByCount(
  position: Position,
  dead: readonly Point[],
  marks: (Outcome & { kind: 'count' })['marks'],
  playedOut = 0,
): Fact {
  const { winner, margin } = count(position, dead);
  return { type: 'ended', outcome: { kind: 'count', winner, margin, dead, marks, playedOut } };
}

function decideMark(table: Table, phase: Counting, command: CountCommand & { type: 'mark' }): Decision {
  const { board } = table.moment.position;
  const { by, point, dead } = command;
  if (!isOnBoard(board.size, point)) return refuse('off-board');
  if (board.cells[point] === null) return refuse('no-stone');
  if (phase.dead.includes(point) === dead) return ok([]);
  if (dead && phase.findings.safe.includes(point)) return refuse('provably-alive');
  if (phase.changes[by] >= MARK_CHANGES_EACH) return refuse('too-many-marks');
  return ok([{ type: 'marked', by, stones: chainAt(board, point).points, dead }]);
}

function accept(table: Table, phase: Counting, by: Color): Fact[] {
  if (phase.accepted[by]) return [];
  const accepted: Fact = { type: 'accepted', by };
  if (phase.accepted[opponent(by)])
    return [accepted, endByCount(table.moment.position, phase.dead, 'players')];
  const bothTrustReferee = phase.deferred[opponent(by)] && hasRefereesMarks(phase);
  return bothTrustReferee ? [accepted, leaveToReferee(table, phase)] : [accepted];
}

/** The referee's marks are final unless the opponent dislikes them and still has the right to play on. */
function defer(table: Table, phase: Counting, by: Color): Fact[] {
  if (phase.deferred[by]) return [];
  const other = opponent(by);
  const agrees = phase.deferred[other] || (phase.accepted[other] && hasRefereesMarks(phase));
  const deferred: Fact = { type: 'deferred', by };
  return agrees || !mayPlayOn(table, other) ? [deferred, leaveToReferee(table, phase)] : [deferred];
}

function samePoints(a: readonly Point[], b: readonly Point[]): boolean {
  return a.length === b.length && sortPoints(a).join() === sortPoints(b).join();
}
