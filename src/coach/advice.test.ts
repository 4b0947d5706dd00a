import { expect, it } from 'vitest';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { finish } from '../engine/steps.ts';
import { from, namesOf, playOn } from '../rules/position.fixtures.ts';
import { IN_ATARI, OPEN_BORDER } from './advice.fixtures.ts';
import { forfeitByCounting, forfeitByPassing, lossOfStones, standingOf } from './advice.ts';

const analysis = await loadAnalysis();
const open = from(OPEN_BORDER, { komi: 0.5 });
const closed = playOn(open, 'B D2, W C2, B D1, W C1');

it('says who is ahead', () => {
  expect(standingOf(closed, analysis).margin).toBeCloseTo(6.5, -0.5);
});

it('says what a pass would lose while a border is open, and nothing once it is closed', () => {
  const { loss, points } = finish(forfeitByPassing(open, analysis));
  expect(loss).toBeGreaterThanOrEqual(3);
  expect(namesOf(open, points)).toContain('D2');
  expect(finish(forfeitByPassing(closed, analysis))).toBeNull();
});

it('says which points an early count would leave out', () => {
  expect(namesOf(open, forfeitByCounting(open, [], 'black', analysis).points)).toContain('G7');
  expect(forfeitByCounting(closed, [], 'black', analysis)).toBeNull();
});

it('finds fault with a move that loses stones, and with no other', () => {
  const after = (moves) => lossOfStones(playOn(from(IN_ATARI), moves), analysis);
  expect(after('B F2')).toMatchObject({ flaw: { kind: 'loses', how: 'capture' } });
  expect(after('B E5')).toBeNull();
  expect(lossOfStones(playOn(from(9), 'B A1'), analysis)).toBeNull();
});
