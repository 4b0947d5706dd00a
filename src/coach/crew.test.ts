import { describe, expect, it } from 'vitest';
import { Analysis } from '../engine/search/analysis.ts';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { frisbeeFor } from '../rules/frisbee.ts';
import { formatMove } from '../rules/point.ts';
import { from, pointsNamed } from '../rules/position.fixtures.ts';
import { RACE } from './crew.fixtures.ts';
import { adviceOf, worthOfVeto } from './crew.ts';

const analysis = new Analysis();

const guard = { kind: 'guard', points: 5, level: 'calm-3' } as const;
const at = (position, name: string) => pointsNamed(position, name)[0];

async function rejects(position, name: string, crew = guard) {
  const proposal = { move: at(position, name) };
  return (
    (await adviceOf(position, { crew, proposal, given: 0 }, analysis, { playouts: 300 })).rejected.length > 0
  );
}

describe('the guard', () => {
  const race = from(RACE);

  it('rejects a proposal that overlooks a capture, and lets the capture through', async () => {
    const answers = [await rejects(race, 'A5'), await rejects(race, 'pass'), await rejects(race, 'D1')];
    expect(answers).toEqual([true, true, false]);
  });

  it('can take a ranked bot for its level', async () => {
    const question = { crew: { ...guard, level: 'rank-10k' }, proposal: { move: at(race, 'A5') }, given: 0 };
    expect((await adviceOf(race, question, await loadAnalysis())).rejected).toEqual([at(race, 'A5')]);
  });

  it('lets through what loses less than its points', async () => {
    expect(await rejects(race, 'pass', { ...guard, points: 40 })).toBe(false);
  });

  it('has the bad moves marked before any proposal', async () => {
    const { rejected } = await adviceOf(race, { crew: guard, proposal: null, given: 0 }, analysis, {
      playouts: 300,
    });
    expect(rejected).toEqual(expect.arrayContaining(pointsNamed(race, 'A5 pass')));
    expect(rejected).not.toContain(at(race, 'D1'), analysis);
  });

  it('judges an aim by where it can land', async () => {
    const wild = from(RACE, { frisbee: frisbeeFor(0.25) });
    const crew = { ...guard, points: 2 };
    expect([await rejects(wild, 'pass', crew), await rejects(wild, 'D2', crew)]).toEqual([true, false]);
  });

  it('in Capture Go rejects a move that can be captured by force', async () => {
    const position = from('. . . . .\n. . . . .\n. . X . .\n. O . . .\n. . . . .', { captureGo: true });
    expect([await rejects(position, 'A1'), await rejects(position, 'C2')]).toEqual([true, false]);
  });
});

describe('either-or', () => {
  const race = from(RACE);
  const crew = { kind: 'either-or' } as const;

  it.each([
    ['before a proposal', null],
    ['the two that are named', { move: 'pass', otherwise: at(race, 'D1') }],
  ] as const)('ranks the capture first among the moves %s', async (_, proposal) => {
    const { rejected, ranking } = await adviceOf(race, { crew, proposal, given: 0 }, analysis, {
      playouts: 300,
    });
    expect([rejected, formatMove(race.board.size, ranking[0]), ranking.includes('pass')]).toEqual([
      [],
      'D1',
      true,
    ]);
  });

  it('ranks every move of a large board, though it weighs only some', async () => {
    const { ranking } = await adviceOf(from(13), { crew, proposal: null, given: 0 }, analysis, {
      playouts: 100,
    });
    expect(new Set(ranking).size).toBe(170);
  });

  it('stops a survey that is no longer wanted', async () => {
    const answer = await adviceOf(race, { crew, proposal: null, given: 0 }, analysis, {
      breathe: async () => false,
    });
    expect(answer.ranking).toEqual([]);
  });
});

it('finds what a veto saved, and what it cost', () => {
  const race = from(RACE);
  const saved = worthOfVeto(race, 'pass', at(race, 'D1'), analysis);
  expect(saved).toBeGreaterThan(15);
  expect(worthOfVeto(race, at(race, 'D1'), 'pass', analysis)).toBeCloseTo(-saved, 0);
});
