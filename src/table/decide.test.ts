// Properties of the whole table, under any commands at all.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pointsWith } from '../rules/board.ts';
import { MINUTE } from '../rules/clock.ts';
import { columnOf } from '../rules/point.ts';
import { replay } from './log.ts';
import { isInPlay } from './state.ts';
import { Game, RATED, WON } from './table.fixtures.ts';

const STEP = MINUTE / 2;

const TYPES = [
  'undo',
  'answer-undo',
  'pause',
  'unpause',
  'accept',
  'defer',
  'call-referee',
  'warn-idle',
  'claim-win',
];

const attempts = fc.array(
  fc.record({
    type: fc.oneof(fc.constantFrom(...TYPES), fc.constantFrom('play', 'play', 'mark', 'play-on')),
    move: fc.oneof({ arbitrary: fc.nat(44), weight: 2 }, { arbitrary: fc.constant('pass'), weight: 1 }),
    point: fc.nat(44),
    flag: fc.boolean(),
    steps: fc.oneof({ arbitrary: fc.nat(1), weight: 12 }, { arbitrary: fc.nat(13), weight: 1 }),
    by: fc.constantFrom('black', 'white'),
  }),
  { maxLength: 80, size: 'max' },
);

const clocks = fc.constantFrom(
  { system: 'none' },
  { system: 'fischer', main: 3 * MINUTE, increment: MINUTE },
  { system: 'byo-yomi', main: 0, period: 2 * MINUTE, periods: 3 },
);

function attempt(game: Game, by: 'black' | 'white', { type, move, point, flag }) {
  if (type === 'accept') game.accept(by);
  else game.send(by, type, { move, point, dead: flag, agree: flag });
}

/** Stands in for a referee who sees that nothing can live inside Black's walls. */
function referee(game: Game) {
  const { board } = game.table.moment.position;
  const dead = pointsWith(board, 'white').filter((point) => columnOf(board.size, point) < 5);
  const findings = { dead, deadGroups: [], safe: pointsWith(board, 'black'), open: [] };
  if (game.phase === 'examining') game.send('host', 'findings', { findings });
  if (game.phase === 'called') game.send('host', 'verdict', { decidedFor: 'black', findings });
}

/** Black never plays another stone, and only tries each of a winner's rights. */
function useRights(game: Game) {
  for (const right of ['call-referee', 'play', 'defer', 'warn-idle', 'claim-win'] as const) {
    referee(game);
    game.send('black', right, { move: 'pass' });
  }
}

it('lets no loser keep a finished rated game open for over four turns or 31 minutes', () => {
  const endings = new Set<string>();
  fc.assert(
    fc.property(attempts, clocks, (tries, clock) => {
      const game = new Game(WON, { ...RATED, clock });
      const wait = (steps: number) => {
        for (let step = 0; step < steps && !game.result; step++) useRights(game.wait(STEP));
      };
      useRights(game);
      for (const one of tries) {
        wait(one.steps);
        attempt(game, 'white', one);
        useRights(game);
      }
      wait((31 * MINUTE - game.now) / STEP);
      const { phase, record } = game.view();
      expect(game.result).toMatch(/^B\+/);
      expect(game.table.at).toBeLessThanOrEqual(31 * MINUTE);
      expect(record.turns.filter(({ color }) => color === 'white').length).toBeLessThanOrEqual(4);
      endings.add(phase.outcome.kind);
    }),
    { numRuns: 500 },
  );
  expect([...endings].sort()).toEqual(['count', 'decided', 'idleness', 'time']);
});

it('replays to the same table from its stored log, and runs a clock only during play', () => {
  fc.assert(
    fc.property(attempts, clocks, fc.constantFrom('device', 'online'), (tries, clock, venue) => {
      const game = new Game(WON, { clock, venue });
      for (const one of tries) {
        const { turn } = game.table;
        attempt(game.wait(one.steps * 1000), one.by, one);
        referee(game);
        expect(game.table.turn).toBeGreaterThanOrEqual(turn);
        expect(game.view().runningSince !== null).toBe(isInPlay(game.table) && !game.table.paused);
      }
      expect(replay(JSON.parse(JSON.stringify(game.log)))).toEqual({ ok: true, value: game.table });
    }),
    { numRuns: 200 },
  );
});
