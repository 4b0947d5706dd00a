import { expect, it } from 'vitest';
import { from, namesOf, pointsNamed } from '../../rules/position.fixtures.ts';
import { withTurn } from '../../rules/position.ts';
import { positionsAlong } from '../../rules/sequence.ts';
import { loadAnalysis } from '../search/load-analysis.ts';
import { Prover } from './prover.ts';

const prover = new Prover(await loadAnalysis());

const LADDER = `
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . X O . . . .
  . . X X . . .
  . . . . . . .`;
const BROKEN_LADDER = LADDER.replace('. . . . . . .\n  . . . . . . .', '. . . . . . .\n  . . . . . O .');
const NETTED = `
  . . . . . . .
  . . . . . O .
  . . . . . . .
  . X . X . . .
  . X O . . . .
  . . X X . . .
  . . . . . . .`;
const THREE_IN_A_ROW = `
  . . . . . . .
  . . . . . . .
  . . . . . . .
  . . . . . . .
  X X X X X . .
  O O O O X . .
  . . . O X . .`;

function ask(question, diagram, toPlay, name) {
  const position = withTurn(from(diagram), toPlay);
  return { position, answer: prover[question](position, pointsNamed(position, name)[0]) };
}

it.each([
  ['capture', '. X .\n X O .\n . X .', 'black', 'B2'],
  ['ladder', LADDER, 'black', 'C3'],
  ['trap', NETTED, 'white', 'C3'],
])('proves a %s with a line that takes the stone', (how, diagram, toPlay, name) => {
  const { position, answer } = ask('doomOf', diagram, toPlay, name);
  expect([answer.how, namesOf(position, answer.stones)]).toEqual([how, name]);
  expect(positionsAlong(position, answer.line).at(-1).board.cells[answer.stones[0]]).toBeNull();
});

it('kills a group at its vital point, and finds it alive if its owner is first', () => {
  const { position, answer } = ask('doomOf', THREE_IN_A_ROW, 'black', 'A2');
  expect(namesOf(position, answer.line.slice(0, 1))).toBe('B1');
  expect(ask('livingGroupOf', THREE_IN_A_ROW, 'black', 'A2').answer).toBeNull();
  expect(ask('doomOf', THREE_IN_A_ROW, 'white', 'A2').answer).toBeNull();
  expect(namesOf(position, ask('livingGroupOf', THREE_IN_A_ROW, 'white', 'A2').answer)).toBe(
    'A2 B2 C2 D2 D1',
  );
});

it.each([
  ['a broken ladder', BROKEN_LADDER, 'black'],
  ['a stone whose owner can run first', LADDER, 'white'],
])('proves nothing of %s', (_, diagram, toPlay) => {
  expect(ask('doomOf', diagram, toPlay, 'C3').answer).toBeNull();
});
