// Version 1 wrote these two files, with the same games in both. Every later version must open them: never edit them.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkDice } from '../../rules/dice.ts';
import { recordOf } from '../../rules/record.ts';
import { unwrap } from '../../rules/result.ts';
import { readGames } from '../../sgf/read.ts';
import { replay } from '../log.ts';
import { formatOutcome } from '../outcome.ts';
import { viewFor } from '../view.ts';

const stored = (name: string) => readFileSync(new URL(name, import.meta.url));
const events = String(stored('logs-v1.jsonl'))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const starts = events.flatMap(({ type }, index) => (type === 'created' ? [index] : []));
const logs = starts.map((start, index) => events.slice(start, starts[index + 1]));
const files = [...readGames(stored('games-v1.sgf'))];

const GAMES = {
  'free handicap, with undo, a pause, an outage, a call, a ruling and a dispute': {
    phase: { outcome: { margin: -3.5, playedOut: 1 } },
    record: { setup: { black: [6, 16] }, turns: { length: 12 } },
    clocks: { black: { main: 54_000 }, white: { main: 59_000 } },
  },
  'Frisbee, with a miss and an undone throw': {
    phase: { outcome: { margin: 24.5 } },
    record: { turns: [{ move: 12 }, { missed: true }, { aim: 12, move: 13 }, {}, {}] },
    dice: { seed: 'seed-632', takenBack: [2] },
  },
  'rated Frisbee with unequal eps, unfinished': {
    record: { terms: { frisbee: { eps: { black: 0.05, white: 0.25 }, ending: 'any', turnLimit: 200 } } },
    dice: { seed: null },
    warnedAt: 1_700_000_300_000,
  },
  'Capture Go against a bot': { phase: { outcome: { kind: 'capture', winner: 'white' } } },
  'Frisbee between two crews': {
    reveal: {
      rounds: [
        { rejected: [20, 'pass'], played: 12, saved: 11.6 },
        { rejected: { length: 25 }, verdict: 'approved' },
      ],
      chat: { black: [{ member: 'Ann', text: 'Too small [again]' }] },
    },
  },
  'a guard, with a verdict pending': { team: { stage: 'pending', verdictAt: 1_700_000_003_000 } },
  'either-or, lost on time': {
    phase: { outcome: { kind: 'time' } },
    reveal: { rounds: [{ rejected: [16] }] },
  },
};

it.each(Object.entries(GAMES).map((game, index) => [...game, index] as const))(
  'opens the log and the SGF of %s',
  (_, expected, index) => {
    const view = viewFor(unwrap(replay(logs[index])), 'black');
    const { position, declared, dice, warnings } = unwrap(files[index]);
    const result = view.phase.kind === 'over' ? formatOutcome(view.phase.outcome) : null;
    expect(view).toMatchObject(expected);
    expect([recordOf(position), dice, declared.result, warnings]).toEqual([
      view.record,
      view.dice,
      result,
      [],
    ]);
    if (dice?.seed) expect(checkDice(position, dice).kind).toBe('fair');
  },
);
