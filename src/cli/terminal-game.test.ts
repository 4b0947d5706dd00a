import { expect, it } from 'vitest';
import { Host } from '../host/host.ts';
import { localMinds } from '../host/local-minds.ts';
import { pointsWith } from '../rules/board.ts';
import { byColor } from '../rules/color.ts';
import { frisbeeFor } from '../rules/frisbee.ts';
import { parseMove } from '../rules/point.ts';
import { from } from '../rules/position.fixtures.ts';
import { setupFor } from '../table/setup.ts';
import { playInTerminal } from './terminal-game.ts';

const DEAD_STONE = `
  . X X O .
  X X X O O
  . X X O .
  O X X O O
  . X X O .`;

/** The screen after a game in which White plays `replies` and then passes. */
async function screenOf(diagram, typed, replies = [], terms = {}) {
  const start = from(diagram, { komi: 2.5, ...terms });
  const opening = { stones: byColor((color) => pointsWith(start.board, color)), toPlay: 'black' };
  const setup = setupFor(
    start.terms,
    { black: { name: 'You' }, white: { name: 'Toy', bot: 'toy' } },
    { opening },
  );
  const choose = async () => ({ move: parseMove(start.terms.size, replies.shift() ?? 'pass') });
  const host = Host.start(setup, {
    minds: { ...localMinds({ seed: 1 }), choose },
    newSeed: () => 'dice',
  }).value;
  const [lines, said] = [typed.split(/(?<!odds) /), []];
  await playInTerminal(host, {
    inColor: false,
    say: (text) => said.push(text),
    ask: async () => lines.shift() ?? null,
  });
  host.close();
  return said.join('\n');
}

it('counts after two passes', async () => {
  expect(await screenOf(DEAD_STONE, 'pass done')).toMatch(
    /Dead, White at A2.*That makes B\+2\.5.*Black wins by 2\.5 points/s,
  );
});

it('plays on from the count, and counts again', async () => {
  const screen = await screenOf(DEAD_STONE, 'pass a1 play a1 a3 pass done');
  expect(screen).toMatch(/both passed.*Type done.*Captured: 1 by you.*both passed.*Black wins by 2\.5/s);
});

it('has the referee close open borders', async () => {
  const screen = await screenOf('..XO.\n..XO.\n..XO.\n..XO.\n...O.', 'pass done');
  expect(screen).toMatch(/Open at .*C1.*not finished.*Total.*wins by/s);
});

it('counts at once under Tromp-Taylor rules', async () => {
  expect(await screenOf(DEAD_STONE, 'pass', [], { rules: 'tromp-taylor' })).toMatch(
    /Total.*White wins by 1\.5/s,
  );
});

it('takes back the move and the reply', async () => {
  const boards = (await screenOf(3, 'a1 undo', ['B2'])).match(/ 2 .* 2\n 1 .* 1/g);
  expect(boards).toEqual([' 2 . . . 2\n 1 . . . 1', ' 2 . O . 2\n 1 X . . 1', ' 2 . . . 2\n 1 . . . 1']);
});

it('warns of atari, reports captures and explains refusals', async () => {
  const screen = await screenOf(5, 'undo i3 a9 a1 pass a1', ['A2', 'B1']);
  expect(screen).toMatch(
    /no move to take back.*no column I.*not on this board.*atari\): A1.*captures A1, since.*suicide/s,
  );
});

it('shows the odds of a throw, refuses a hopeless one, and tells where each disc came down', async () => {
  const frisbee = frisbeeFor(0.25);
  const screen = await screenOf(DEAD_STONE, 'odds a5 c4 e5 a4', ['E4'], { frisbee });
  expect(screen).toMatch(
    /25% {2}- {3}a miss: off the board\n.*off the board\n +25% {2}B5 {2}a miss: on a stone/,
  );
  expect(screen).toMatch(/No disc thrown there.*No disc thrown there.*You aim at A4, .*White aims at E4, /s);
});
