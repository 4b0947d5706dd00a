import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { afterMoves, names, positionFrom } from '../engine/board/boards.fixtures.ts';
import { Analysis } from '../engine/search/analysis.ts';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { finish } from '../engine/steps.ts';
import { count, formatMargin } from '../rules/count.ts';
import { frisbeeFor } from '../rules/frisbee.ts';
import { positionsAlong } from '../rules/sequence.ts';
import { decidedFor } from './decided.ts';
import { examine } from './examine.ts';
import { GroupReading } from './life-and-death.ts';
import { movesLeft } from './moves-left.ts';
import { playOut } from './play-out.ts';

const BENT_FOUR = `
  X X X . O X . . .
  . O O O O X . . .
  O O X X X X . . .
  X X X . . . . . .
  X X X X X X X X X
  O O O O O O O O O
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .`;

const BENT_AROUND_THE_CORNER = `
  O O . X O . . . .
  O X X X O . . . .
  . X O O O . . . .
  X X O . . . . . .
  O O O O O O O O O
  X X X X X X X X X
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .`;

/** Whoever takes one ko, at D7 or E1, loses the other. */
const DOUBLE_KO = `
  X X X . X O O O
  X X X X O O O O
  X X X X O O O O
  . X X X O O O .
  X X X X O O O O
  X X X X O O O O
  X X X O . O O O`;

/** White can capture five stones, and is then left with one eye. The fight is too large for a quick proof. */
const BULKY_FIVE = `
  X X X . X O O . O
  . X . X X O . O O
  X . X X X O O X O
  . . X . X X O X O
  X X O X . . X X X
  X O . O X X . O .
  O O O O X O X X X
  O X X O O O O X O
  . X X X O O O O .`;

/** Every border is closed, but White can break in among Black's cutting points. */
const WEAK_WALL = `
  . . . X O . . . .
  . . . X O . . . .
  . . X O O . . . .
  . . . X O . . . .
  . . . X O . . . .
  . . X O O . . . .
  . . X O . . . . .
  . . X O . . . . .
  . . X O . . . . .`;

describe.each([
  ['the network', await loadAnalysis()],
  ['playouts', new Analysis()],
])('judging by %s', (_, analysis) => {
  describe.each([
    ['in a row', BENT_FOUR, 'white', 'B+4'],
    ['around the corner', BENT_AROUND_THE_CORNER, 'black', 'W+7'],
  ])('bent four with three stones %s', (_, diagram, color, result) => {
    const under = (rules) => positionFrom(diagram, 'black', { rules, komi: 0 });

    it('is dead as it stands under Japanese rules', () => {
      const { dead, deadGroups, open } = examine(under('japanese'), analysis);
      expect([deadGroups, open]).toMatchObject([[{ color, byKo: true }], []]);
      expect(formatMargin(count(under('japanese'), dead).margin)).toBe(result);
    });

    it('has to be played out under Chinese rules', () => {
      const { dead, open, toPlayOut } = examine(under('chinese'), analysis);
      expect([dead, open.length]).toEqual([[], 2]);
      expect(toPlayOut).toEqual(examine(under('japanese'), analysis).dead);
    });

    it('is not called for the side that may lose it', () => {
      const komi = count(under('chinese'), []).margin + (color === 'white' ? 5.5 : -5.5);
      const position = positionFrom(diagram, 'black', { rules: 'chinese', komi });
      expect([count(position, []).winner, decidedFor(position, analysis)]).toEqual([color, null]);
    });

    it('is captured when the referee has to finish the game, since its owner has no ko threat', () => {
      const start = under('chinese');
      const end = positionsAlong(
        start,
        finish(playOut(start, analysis)).map(({ move }) => move),
      ).at(-1);
      const { dead, toPlayOut } = examine(end, analysis);
      const isLeft = (stone) => end.board.cells[stone] === color && !dead.includes(stone);
      expect([toPlayOut, examine(start, analysis).toPlayOut.filter(isLeft)]).toEqual([undefined, []]);
    });
  });

  it.each(['japanese', 'chinese'])('leaves both groups of a double-ko seki alive under %s rules', (rules) => {
    for (const komi of [-20.5, 20.5]) {
      const position = positionFrom(DOUBLE_KO, 'black', { rules, komi });
      expect(examine(position, analysis).dead).toEqual([]);
      expect([null, komi > 0 ? 'white' : 'black']).toContain(decidedFor(position, analysis));
    }
  });
});

it('does not revive a group on a search that is merely unsure', async () => {
  const position = positionFrom(BULKY_FIVE, 'black');
  const dead = names(position, examine(position, await loadAnalysis()).dead);
  expect([dead.includes('A3'), dead.includes('C1')]).toEqual([true, false]);
});

describe('a closed border that needs a guarding move', async () => {
  const analysis = await loadAnalysis();
  const position = positionFrom(WEAK_WALL, 'black', { rules: 'japanese' });

  it('is open, and only its owner has a move left', () => {
    const { open } = examine(position, analysis);
    expect(open).toHaveLength(1);
    expect(['C8', 'C6', 'C5']).toContain(names(position, open)[0]);
    expect(finish(movesLeft(position, analysis))).toEqual(open);
    expect(finish(movesLeft(afterMoves(position, 'pass'), analysis))).toEqual([]);
  });

  it('is closed once it is guarded', () => {
    expect(examine(afterMoves(position, 'C8', 'pass', 'C5'), analysis).open).toEqual([]);
  });
});

it('lets a closer look decide where that search is unsure', async () => {
  const { survival } = GroupReading.prototype;
  const spy = vi
    .spyOn(GroupReading.prototype, 'survival')
    .mockImplementation(function* (first, analysis, effort) {
      return effort === 'closerLook' ? 1 : yield* survival.call(this, first, analysis);
    });
  onTestFinished(() => spy.mockRestore());
  const position = positionFrom(BULKY_FIVE, 'black');
  expect(names(position, examine(position, await loadAnalysis()).dead)).not.toContain('A3');
});

describe('a close game of Frisbee Go', () => {
  /** Black has 45 points, in chains that no number of white stones could capture. */
  const SAFE = `
    . X . X X O . . .
    X X X X X O . . .
    . X . X X O . . .
    X X X X X O . . .
    . X . X X O . . .
    X X X X X O . . .
    . X . X X O . . .
    X X X X X O . . .
    . X . X X O . . .`;
  const ROOMY = '. . . . X O . . .\n'.repeat(9);
  const verdict = async (diagram, terms) =>
    decidedFor(positionFrom(diagram, 'white', { frisbee: frisbeeFor(), ...terms }), await loadAnalysis());

  it('is decided once the leader could pass for ever, by however little', async () => {
    expect(await verdict(SAFE, { komi: 8.5 })).toBe('black');
  });

  it('is not decided for a leader who would have to answer', async () => {
    expect(await verdict(SAFE, { komi: 9.5 })).toBeNull();
    expect(await verdict(ROOMY, { komi: 8.5 })).toBeNull();
  });
});
