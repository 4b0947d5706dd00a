import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Random } from '../../engine/random.ts';
import { pointsWith } from '../../rules/board.ts';
import { MINUTE } from '../../rules/clock.ts';
import { frisbeeFor } from '../../rules/frisbee.ts';
import { legalPoints } from '../../rules/position.ts';
import { replay } from '../../table/log.ts';
import { Game } from '../../table/table.fixtures.ts';
import { FoldedPast } from './folded-past.ts';

vi.mock('../../table/log.ts', { spy: true });

/** A game whose past is folded after each command, as a room does it. */
class FoldedGame extends Game {
  past = new FoldedPast();
  noted = 0;

  send(by, type, fields = {}) {
    const answer = super.send(by, type, fields);
    this.past.note(this.log.slice(this.noted), this.table);
    this.noted = this.log.length;
    return answer;
  }
}

/** How many links of a chain are held in memory. */
function held(link, key) {
  return link ? 1 + held(Object.getOwnPropertyDescriptor(link, key).value, key) : 0;
}

const choices = fc.record({
  rules: fc.constantFrom('chinese', 'japanese', 'tromp-taylor'),
  frisbee: fc.constantFrom(undefined, frisbeeFor()),
  handicap: fc.constantFrom(0, 0, 6),
  placement: fc.constant('free'),
  clock: fc.constant({ system: 'fischer', main: 60 * MINUTE, increment: 1000 }),
});
const STEPS = 200;

it('changes no answer and no table, through captures, repetitions and turns that are taken back', () => {
  const answers = new Set();
  fc.assert(
    fc.property(choices, fc.nat(), (chosen, seed) => {
      const random = new Random(seed);
      const games = [new Game(4, chosen), new FoldedGame(4, chosen)];
      for (const game of games) game.send('host', 'seed', { seed: 'dice' });
      for (let left = STEPS; left > 0; left--) {
        const empty = pointsWith(games[0].table.moment.position.board, null);
        const step = random.below(8) > 0 ? random.pick(empty) : random.pick(['pass', 'undo', 'undo']);
        const [plain, folded] = games.map((game) => {
          const by = game.wait(700).table.moment.position.toPlay;
          return step === 'undo' ? game.send(by, 'undo') : game.send(by, 'play', { move: step });
        });
        expect(folded).toBe(plain);
        answers.add(step === 'undo' ? `undo ${plain}` : plain);
      }
      expect(games[1].view()).toEqual(games[0].view());
      expect(JSON.stringify(games[1].table)).toBe(JSON.stringify(games[0].table));
    }),
    { numRuns: 60 },
  );
  expect([...answers]).toEqual(expect.arrayContaining(['ok', 'undo ok', 'ko', 'repetition']));
});

it('holds only the last few boards of a long game, which can still be taken back to its start', () => {
  const game = new FoldedGame(19);
  for (let turn = 0; turn < 100; turn++) {
    game.send(game.table.moment.position.toPlay, 'play', { move: turn % 2 ? 360 - (turn >> 1) : turn >> 1 });
    game.view();
    expect(held(game.table.moment, 'earlier')).toBeLessThan(7);
    expect(held(game.table.moment.position, 'previous')).toBeLessThan(7);
  }
  for (let pairs = 0; pairs < 50; pairs++) expect(game.send('black', 'undo')).toBe('ok');
  expect(game.table.moment).toEqual(new Game(19).table.moment);
});

it('replays only a few events for each command, however often turns are taken back', () => {
  const game = new FoldedGame(9).play('A1 B1 C1 D1 E1 F1');
  vi.mocked(replay).mockClear();
  for (let round = 0; round < 500; round++) {
    game.play('E5 E6').send('black', 'undo');
    game.view();
  }
  const replayed = vi.mocked(replay).mock.calls.reduce((sum, [log]) => sum + log.length, 0);
  expect(replayed).toBeGreaterThan(0);
  expect(replayed / game.log.length).toBeLessThan(20);
});

it.each(['chinese', 'japanese'])('stays folded through captures of every size, under %s rules', (rules) => {
  const random = new Random(1);
  const [plain, game] = [new Game(9, { rules }), new FoldedGame(9, { rules })];
  vi.mocked(replay).mockClear();
  let largestCapture = 0;
  for (let turn = 0; turn < 150; turn++) {
    const { position } = plain.table.moment;
    const move = random.pick(legalPoints(position)) ?? 'pass';
    for (const one of [plain, game]) expect(one.send(position.toPlay, 'play', { move })).toBe('ok');
    game.view();
    largestCapture = Math.max(largestCapture, plain.table.moment.position.last.captured.length);
    expect(held(game.table.moment.position, 'previous')).toBeLessThan(7);
  }
  expect(largestCapture).toBeGreaterThan(20);
  expect(replay).not.toHaveBeenCalled();
});
