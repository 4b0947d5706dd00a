import { captureWinner } from '../rules/capture-go.ts';
import { type Color, opponent } from '../rules/color.ts';
import { rollOf } from '../rules/dice.ts';
import { canAim, epsOf, passedToEnd, throwDisc } from '../rules/frisbee.ts';
import { isOnBoard, type Move } from '../rules/point.ts';
import { closesVoidCycle, type Position, plainTurn, play } from '../rules/position.ts';
import { ok, refuse, unwrap } from '../rules/result.ts';
import { RULE_SETS } from '../rules/rule-set.ts';
import type { Refusal } from './commands.ts';
import { endByCount } from './counting.ts';
import type { Decision, Fact } from './events.ts';
import { hasCrew, isSlow, isStrict } from './setup.ts';
import { isInPlay, lastTurnOf, type Table } from './state.ts';

export function decideMove(table: Table, by: Color, move: Move, reason?: string): Decision {
  const bar = barToMove(table, by, move);
  if (bar) return refuse(bar);
  if (table.phase.kind === 'placing')
    return move === 'pass' ? refuse('must-place') : ok([{ type: 'placed', point: move }]);
  const { round } = table.crews;
  if (round?.verdict === null) return refuse(round.proposal ? 'already-proposed' : 'must-propose');
  return ok(factsOfMove(table, move, reason));
}

/** Why a player may not choose this move or aim now, or null if they may. */
export function barToMove(table: Table, by: Color, move: Move): Refusal | null {
  const { position } = table.moment;
  if (!isInPlay(table)) return 'not-now';
  if (table.paused) return 'paused';
  if (position.toPlay !== by) return 'not-your-turn';
  if (move !== 'pass' && isThrowing(table) && isOnBoard(position.board.size, move)) {
    if (!table.dice) return 'not-now';
    return canAim(position, move) ? null : 'hopeless-aim';
  }
  const played = play(position, move);
  return played.ok ? null : played.error;
}

/** A move that nothing bars, thrown if discs are in play, and whatever it brings to an end. */
export function factsOfMove(table: Table, move: Move, reason?: string): Fact[] {
  const { dice, moment } = table;
  const after =
    move !== 'pass' && dice && isThrowing(table)
      ? throwDisc(moment.position, move, rollOf(dice.seed, moment.thrown + 1))
      : unwrap(play(moment.position, move));
  const { color: _, ...turn } = plainTurn(after.last ?? { color: moment.position.toPlay, move });
  return [{ type: 'moved', ...turn, ...(reason !== undefined && { reason }) }, ...endOfPlay(table, after)];
}

/** Handicap stones are placed. */
function isThrowing({ phase, moment }: Table): boolean {
  return phase.kind === 'playing' && epsOf(moment.position) > 0;
}

export function passWouldStop({ phase, moment }: Table): boolean {
  return phase.kind === 'playing' && moment.passesInARow > 0 && passedToEnd(moment.position);
}

function endOfPlay(table: Table, after: Position): Fact[] {
  if (passWouldStop(table) && passedToEnd(after)) {
    const { liftsDeadStones } = RULE_SETS[after.terms.rules];
    return [liftsDeadStones ? { type: 'play-stopped' } : endByCount(after, [], 'rules')];
  }
  const winner = captureWinner(after);
  if (winner) return [{ type: 'ended', outcome: { kind: 'capture', winner } }];
  return after.last?.move !== 'pass' && closesVoidCycle(after)
    ? [{ type: 'ended', outcome: { kind: 'cycle', winner: null } }]
    : [];
}

export function decideUndo(table: Table, by: Color): Decision {
  const { rated, venue, players } = table.setup;
  if (isStrict(table.setup)) return refuse(rated ? 'rated-game' : 'not-allowed');
  if (hasCrew(table.setup)) return refuse('crew-game');
  if (!isInPlay(table) || table.undoAskedBy) return refuse('not-now');
  if (!lastTurnOf(table, by)) return refuse('nothing-to-undo');
  const granted = venue === 'device' || players[opponent(by)].bot !== undefined;
  return ok([{ type: granted ? 'undone' : 'undo-asked', by }]);
}

export function decideUndoAnswer(table: Table, by: Color, agree: boolean): Decision {
  if (!isInPlay(table) || table.undoAskedBy !== opponent(by)) return refuse('not-now');
  return ok([agree ? { type: 'undone', by: opponent(by) } : { type: 'undo-declined' }]);
}

/** In a slow game a pause takes both players. There `unpause` also withdraws or refuses the request for one. */
export function decidePause(table: Table, by: Color, paused: boolean): Decision {
  const { setup, pauseAskedBy } = table;
  if (table.held) return refuse('paused');
  if (isStrict(setup) && !isSlow(setup)) return refuse(setup.rated ? 'rated-game' : 'not-allowed');
  if (!isInPlay(table)) return refuse('not-now');
  if (table.paused === paused) return ok(pauseAskedBy ? [{ type: 'pause-declined' }] : []);
  const needsConsent = paused && isSlow(setup) && setup.players[opponent(by)].bot === undefined;
  if (needsConsent && pauseAskedBy !== opponent(by))
    return ok(pauseAskedBy ? [] : [{ type: 'pause-asked', by }]);
  return ok([{ type: paused ? 'paused' : 'unpaused', by }]);
}
