import { describe, expect, it } from 'vitest';
import { loadAnalysis } from '../../engine/search/load-analysis.ts';
import { COLORS } from '../../rules/color.ts';
import { from, namesOf, pointsNamed } from '../../rules/position.fixtures.ts';
import { unwrap } from '../../rules/result.ts';
import { readGame } from '../../sgf/read.ts';
import { allNodes, formatTree, mainLine } from '../../sgf/tree.ts';
import { annotated } from './annotate.ts';
import { momentsOf, NO_REVIEW } from './findings.ts';
import { lineOf, MOST_MOVES_REVIEWED } from './line.ts';
import { remarksOn } from './remarks.ts';
import { LOST_STONES } from './review.fixtures.ts';
import { reviewLine, wholeReview } from './review.ts';
import { judgeTry } from './tries.ts';

const analysis = await loadAnalysis();
const EFFORT = 0.5;
const COMMENTS = { onRemark: ({ kind, after }) => `${kind} after ${after}`, onBetterMove: 'better' };

function open(sgf) {
  const { root, position } = unwrap(readGame(sgf));
  return { root, line: lineOf(mainLine(root), position.terms) };
}

function reviewed(sgf, colors = COLORS) {
  const { root, line } = open(sgf);
  const review = wholeReview(line, analysis, undefined, EFFORT);
  return { root, line, review, remarks: remarksOn(line, review, colors) };
}

describe('a review', () => {
  const { root, line, review, remarks } = reviewed(LOST_STONES);

  it('finds the stones that were left in atari, a better move, and what became of them', () => {
    const [first] = remarks;
    expect(first).toMatchObject({ kind: 'mistake', after: 0, color: 'black' });
    expect(first).toMatchObject({
      isAim: false,
      loss: expect.any(Number),
      theme: 'atari',
      captured: { move: 2, stones: 4 },
    });
    expect(first.punishment).toEqual([first.better]);
    expect([first.move, first.better]).toEqual(pointsNamed(line.positions[0], 'F2 E5'));
    expect(first.purpose.chain).toEqual({ color: 'black', stones: first.points, liberties: 1 });
    expect(namesOf(line.positions[0], first.points)).toBe('C5 D5 C4 D4');
  });

  it('accepts the better move as a try, and answers a wrong one on the board', () => {
    const [position] = line.positions;
    const [E5, A1] = pointsNamed(position, 'E5 A1');
    expect(judgeTry(position, remarks[0], E5, analysis)).toEqual({ kind: 'good' });
    expect(judgeTry(position, remarks[0], A1, analysis)).toMatchObject({
      kind: 'wrong',
      flaw: { kind: 'loses', how: 'capture', at: E5 },
      punishment: [E5],
    });
  });

  it('praises the capture', () => {
    const at = (names) => pointsNamed(line.positions[0], names);
    expect(remarks.find(({ kind, color }) => kind === 'praise' && color === 'white')).toMatchObject({
      move: at('E5')[0],
      purpose: { kind: 'capture', chain: { color: 'black', stones: at('C5 D5 C4 D4'), liberties: 1 } },
    });
  });

  it('gives the margin and the owners at every move', () => {
    expect(review.appraisals).toHaveLength(6);
    const [stone] = remarks[0].points;
    expect(review.appraisals[0].margin).toBeGreaterThan(review.appraisals[2].margin + 7);
    expect(review.appraisals[2].ownership[stone]).toBeLessThan(-0.7);
  });

  it('comes bit by bit, and the same every time', () => {
    const findings = [...reviewLine(line, analysis, EFFORT)];
    const progress = findings.map((finding) => finding.progress);
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
    expect(progress.indexOf(1)).toBe(findings.length - 1);
    expect(findings.flatMap(({ appraisal }) => appraisal ?? [])).toEqual(review.appraisals);
    expect(findings.flatMap(({ mistake }) => mistake ?? [])).toEqual(review.mistakes);
  });

  it('is written into a copy of the record, which keeps all that it had', () => {
    const before = formatTree(root);
    const text = formatTree(annotated(root, line, review, remarks, COMMENTS));
    expect(formatTree(root)).toBe(before);
    const again = open(text);
    expect(again.line.turns).toEqual(line.turns);
    expect(again.root.properties.XY).toEqual(['kept']);
    const [played, better] = again.root.children;
    expect(played.properties).toMatchObject({
      BM: ['1'],
      C: [expect.stringMatching(/^My own note\nSkipstone: mistake after 0$/)],
    });
    expect(better.properties.B).toEqual(['ec']);
    // A second review replaces the first.
    expect(formatTree(annotated(again.root, again.line, review, remarks, COMMENTS))).toBe(text);
    expect(allNodes(again.root).filter(({ properties }) => properties.V)).toHaveLength(5);
  });
});

describe('a review of an unusual record', () => {
  const SETUP = LOST_STONES.split('\n')[1];

  it('blames the aim in Frisbee Go, and never the drift', () => {
    const frisbee = (moves) => reviewed(`(;SZ[7]KM[0.5]XE[0.125]${SETUP}${moves})`, ['black']).remarks;
    const [E5, E6] = pointsNamed(from(7), 'E5 E6');
    const unlucky = frisbee(';B[eb]XA[ec]XD[up];W[ec]XA[ec]XD[none]');
    expect(unlucky.filter(({ better }) => better !== undefined)).toEqual([]);
    expect(unlucky.at(-1)).toMatchObject({ kind: 'luck', turn: { aim: E5, move: E6 } });
    const [lucky] = frisbee(';B[ec]XA[eb]XD[down]');
    expect(lucky).toMatchObject({ kind: 'mistake', after: 0, color: 'black', isAim: true, move: E6 });
  });

  it('finds the move that lost a game of Capture Go', () => {
    const [lost] = reviewed('(;SZ[5]XC[1];B[cc];W[dc];B[dd];W[bb];B[db];W[bd];B[ec])', ['white']).remarks;
    expect(lost).toMatchObject({ kind: 'mistake', color: 'white', flaw: { kind: 'allows-capture' } });
    expect(lost.loss).toBeUndefined();
  });

  it('ends on the count of a finished game', () => {
    const { review } = reviewed('(;SZ[5]KM[2.5]RU[Chinese]AB[ba:ce][ab]AW[da:de][eb][ed][ad];B[];W[])');
    expect(review.appraisals.at(-1).margin).toBe(2.5);
  });

  it.each([
    ['no moves', '(;SZ[5])', 0],
    ['the smallest board', '(;SZ[2];B[aa];W[bb];B[ab];W[ba])', 4],
    ['stones set up in mid-game, and two moves in a row', '(;SZ[5:3];B[cb];AE[cb]AW[aa];B[cb];B[db])', 3],
    ['a broken ko rule', '(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];B[cb])', 3],
    ['a chain without liberties, and a suicide', '(;SZ[3]AB[aa]AW[ba][ab][cb][bc];B[bb];B[cc])', 2],
  ])('copes with %s', (_, sgf, moves) => {
    const { review } = reviewed(sgf);
    expect(review.appraisals.filter(({ margin }) => Number.isFinite(margin))).toHaveLength(moves + 1);
  });

  it('leaves out the moves past the limit', () => {
    expect(open(`(;SZ[5]${';B[];W[]'.repeat(MOST_MOVES_REVIEWED)})`).line.turns).toHaveLength(
      MOST_MOVES_REVIEWED,
    );
  });
});

it('accepts a try that is about as good as its own choice', () => {
  const position = from(9);
  const [better, beside, corner] = pointsNamed(position, 'E5 E4 A1');
  const verdicts = [beside, corner].map(
    (tried) => judgeTry(position, { better, loss: 10 }, tried, analysis).kind,
  );
  expect(verdicts).toEqual(['good', 'wrong']);
});

it('shows the costliest moment and the most useful ones, in the order of play, and a missed point once', () => {
  const mistake = (after, loss, better, more) => ({
    ...{ after, loss, better, color: 'black', flaw: null, purpose: { kind: 'ground', points: [] } },
    ...more,
  });
  const inAtari = (stone) => ({ purpose: { kind: 'rescue', chain: { color: 'black', stones: [stone] } } });
  const mistakes = [
    mistake(2, 4, 1, inAtari(20)),
    mistake(4, 5, 2, inAtari(21)),
    mistake(6, 30, 3),
    mistake(8, 28, 3),
    mistake(9, 50, 4, { color: 'white' }),
    mistake(10, 12, 5),
    mistake(12, 11, 6),
  ];
  const shown = (colors) => momentsOf({ ...NO_REVIEW, mistakes }, colors).map(({ after }) => after);
  expect(shown(['black'])).toEqual([4, 6, 10]);
  expect(shown(COLORS)).toEqual([4, 6, 9]);
});
