import { type Color, opponent } from '../rules/color.ts';
import type { Move } from '../rules/point.ts';
import { closesVoidCycle, play } from '../rules/position.ts';
import { ok, refuse } from '../rules/result.ts';
import { RULE_SETS } from '../rules/rule-set.ts';
import { endByCount } from './counting.ts';
import type { Decision, Fact } from './events.ts';
import { isInPlay, lastTurnOf, type Table } from './state.ts';

export function decideMove(table: Table, by: Color, move: Move, reason?: string): Decision {
  const { position, passesInARow } = table.moment;
  if (!isInPlay(table)) return refuse('not-now');
  if (table.paused) return refuse('paused');
  if (position.toPlay !== by) return refuse('not-your-turn');
  const played = play(position, move);
  if (!played.ok) return played;
  if (table.phase.kind === 'placing')
    return move === 'pass' ? refuse('must-place') : ok([{ type: 'placed', point: move }]);

  const facts: Fact[] = [{ type: 'moved', move, ...(reason === undefined ? {} : { reason }) }];
  if (move === 'pass' && passesInARow > 0) {
    const { liftsDeadStones } = RULE_SETS[position.terms.rules];
    facts.push(liftsDeadStones ? { type: 'play-stopped' } : endByCount(played.value, [], 'rules'));
  } else if (closesVoidCycle(played.value)) {
    facts.push({ type: 'ended', outcome: { kind: 'cycle', winner: null } });
  }
  return ok(facts);
}

export function decideUndo(table: Table, by: Color): Decision {
  const { rated, venue, players } = table.setup;
  if (rated) return refuse('rated-game');
  if (!isInPlay(table) || table.undoAskedBy) return refuse('not-now');
  if (!lastTurnOf(table, by)) return refuse('nothing-to-undo');
  const granted = venue === 'device' || players[opponent(by)].bot !== undefined;
  return ok([{ type: granted ? 'undone' : 'undo-asked', by }]);
}

export function decideUndoAnswer(table: Table, by: Color, agree: boolean): Decision {
  if (!isInPlay(table) || table.undoAskedBy !== opponent(by)) return refuse('not-now');
  return ok([agree ? { type: 'undone', by: opponent(by) } : { type: 'undo-declined' }]);
}

export function decidePause(table: Table, by: Color, paused: boolean): Decision {
  if (table.setup.rated) return refuse('rated-game');
  if (!isInPlay(table)) return refuse('not-now');
  return ok(table.paused === paused ? [] : [{ type: paused ? 'paused' : 'unpaused', by }]);
}
