import { describe, expect, it } from 'vitest';
import { from, playOn } from '../../rules/position.fixtures.ts';
import { choiceOf, look, marked, nameOf, orientations, whiteToPlay } from './calm.fixtures.ts';
import { CALM_IDS } from './levels.ts';
import { RULE_NAMES, RULES } from './rulebook.ts';
import { FITTED } from './weights.ts';

/** The cases that a rule finds for Black's move at the `*`. */
function casesOf(rule, diagram) {
  return RULES[rule](...look(from(diagram), marked(diagram)));
}

function afterMoves(rule, size, turns, move) {
  return RULES[rule](...look(playOn(from(size), turns), move));
}

describe('the rules', () => {
  it('all have fitted weights', () => {
    for (const name of RULE_NAMES) expect(FITTED[name], name).toMatch(/\S=-?\d/);
  });

  const ladder = (breaker) => `
    . . . . . . . . .
    . . . . . . . . .
    . . O O . . . . .
    . O X * . . . . .
    . . O . . . . . .
    . . . . . . . . .
    . . . . . ${breaker} ${breaker} . .
    . . . . . . . . .
    . . . . . . . . .`;

  it('save a stone only if the ladder fails for the attacker', () => {
    expect(casesOf('save', ladder('.'))).toEqual([]);
    expect(casesOf('save', ladder('X'))).toContain('run:1-stones');
  });

  it('tell a capture from a ko', () => {
    expect(afterMoves('capture', 9, 'B D5, W E5, B E6, W A1, B F5, W A9', 'E4')[0]).toMatch(/:1-stones$/);
    expect(afterMoves('capture', 9, 'B D5, W E5, B E6, W D4, B F5, W F4, B A9, W E3', 'E4')).toEqual(['ko']);
  });

  const crosscut = (stone, other) => `
    . . . . . . .
    . . . . . . .
    . . ${stone} ${other} . . .
    . . * ${stone} . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .`;

  it('see a cutting point from both sides', () => {
    expect(casesOf('cut', crosscut('O', 'X'))).toHaveLength(1);
    expect(casesOf('cut', crosscut('O', 'O'))).toEqual([]);
    expect(casesOf('connect', crosscut('X', 'O'))[0]).toMatch(/^cut:/);
    expect(casesOf('connect', crosscut('X', 'X'))).toEqual([]);
  });

  it('answer a peep only when it is the last move', () => {
    expect(afterMoves('answer-peep', 9, 'B E4, W A9, B E6, W D5', 'E5')).toEqual(['push']);
    expect(afterMoves('answer-peep', 9, 'B E4, W D5, B E6, W A9', 'E5')).toEqual([]);
  });

  it('take only corners and sides that are empty', () => {
    expect(afterMoves('corner', 19, 'B D4, W Q16', 'Q3')).toEqual(['large:3-4']);
    expect(afterMoves('corner', 19, 'B D4, W Q16', 'R17')).toEqual([]);
    expect(afterMoves('side', 19, 'B D4, W Q16', 'K3')).toEqual(['large:line-3']);
    expect(afterMoves('side', 19, 'B D4, W K4', 'K3')).toEqual([]);
  });

  it('extend only where nothing is in between', () => {
    expect(afterMoves('extend', 9, 'B C3, W G7', 'E3')).toEqual(['jump:line-3']);
    expect(afterMoves('extend', 9, 'B C3, W D3', 'E3')).toEqual([]);
  });

  it('tell an atari that catches from one that chases', () => {
    expect(afterMoves('atari', 9, 'B D2, W E2, B E3, W A9', 'F2')).toEqual(['catches:1-stones']);
    expect(afterMoves('atari', 9, 'B D5, W E5, B E6, W A9', 'F5')).toEqual(['chases:1-stones']);
  });

  it('know a monkey jump and an invasion', () => {
    const position = playOn(from(9), 'B C2, W D3, B C3, W F3, B C4, W G3, B C5, W G5, B C7, W H2');
    expect(RULES['monkey-jump'](...look(position, 'F1'))).toEqual(['long:line-1']);
    expect(RULES.invade(...look(position, 'H4'))).toHaveLength(1);
    expect(RULES.invade(...look(position, 'B4'))).toEqual([]);
  });

  const threeInARow = `
    . * . O X . .
    O O O O X . .
    X X X X X . .
    . . . . . . .
    . . . . . . .`;

  it('find the middle of an eye space, to kill and to live', () => {
    expect(casesOf('vital-point', threeInARow)).toEqual(['eye-space']);
    expect(RULES['make-eyes'](...look(whiteToPlay(threeInARow), 'B5'))).toEqual(['split']);
  });

  it('name a shape alike in all orientations', () => {
    const names = orientations(crosscut('O', 'X').replace('. . *', '. X *')).flatMap((turned) =>
      casesOf('shape', turned),
    );
    expect(new Set(names).size).toBe(1);
    expect(FITTED.shape).toContain(`${names[0]}=`);
  });
});

describe('sealing a border', () => {
  // Black's stone beside the gap makes the point behind the gap neutral, which tempts a bot to close further in.
  const gaps = orientations(`
    . . . * X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .
    . . . O X . . . .`);

  it('values the gap above every point behind it, in all eight orientations', () => {
    expect(new Set(gaps).size).toBe(8);
    for (const diagram of gaps) {
      const [{ board, influence }] = look(whiteToPlay(diagram), marked(diagram));
      const empties = [...board.empties.subarray(0, board.emptyCount)];
      const [best, second] = empties.sort((a, b) => influence.shelter(b) - influence.shelter(a));
      expect(nameOf({ board }, best)).toBe(marked(diagram));
      expect(influence.shelter(best)).toBeGreaterThan(influence.shelter(second));
    }
  });

  it.each(CALM_IDS)('%s plays in the gap, in all eight orientations', async (id) => {
    for (const [seed, diagram] of gaps.entries()) {
      expect((await choiceOf(id, whiteToPlay(diagram), seed)).move).toBe(marked(diagram));
    }
  });

  it('prefers the gap even when one lone stone is all that threatens it', () => {
    const [{ board, influence }] = look(
      playOn(from(9), 'W D1, W D2, W D3, W D4, W D5, W D6, W D7, W D8, B E9'),
      'D9',
    );
    const [best] = board.vertices
      .filter((vertex) => board.isLegal(vertex, board.toPlay))
      .sort((a, b) => influence.shelter(b) - influence.shelter(a));
    expect(nameOf({ board }, best)).toBe('D9');
  });

  it('is given as the reason', async () => {
    expect(await choiceOf('calm-3', whiteToPlay(gaps[0]))).toEqual({ move: marked(gaps[0]), reason: 'seal' });
  });
});
