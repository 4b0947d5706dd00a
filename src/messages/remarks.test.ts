import { expect, it } from 'vitest';
import { parseMove, square } from '../rules/point.ts';
import { describeMargin, describeTurn, remarkBody, remarkTitle, reviewComments } from './remarks.ts';

const SIZE = square(7);
const [C5, D5, E5, E6, F2] = ['C5', 'D5', 'E5', 'E6', 'F2'].map((name) => parseMove(SIZE, name));
const CHAIN = { color: 'black', stones: [C5, D5], liberties: 1 };
const MOMENT = {
  kind: 'mistake',
  after: 0,
  color: 'black',
  move: F2,
  isAim: false,
  better: E5,
  loss: 12,
  flaw: null,
  purpose: { kind: 'rescue', chain: CHAIN, libertiesAfter: 3 },
  captured: { move: 2, stones: 2, of: 'purpose' },
};

it.each([
  [{}, 'Move 1: Black’s F2 lost about 12 points'],
  [{ color: 'white' }, 'Move 1: Your F2 lost about 12 points'],
  [{ isAim: true, loss: 1 }, 'Move 1: Black’s aim at F2 lost about 1 point'],
  [{ loss: undefined, flaw: { kind: 'allows-capture', at: E5 } }, 'Move 1: Black’s F2 could lose the game'],
  [{ loss: undefined }, 'Move 1: Black’s F2 missed the win'],
  [{ move: 'pass' }, 'Move 1: Black’s pass lost about 12 points'],
  [{ kind: 'praise' }, 'Move 1: Black’s F2 was well chosen'],
  [{ kind: 'luck', after: 8 }, 'Move 9: Black’s unluckiest throw'],
])('gives White a title for %j', (change, title) => {
  expect(remarkTitle(SIZE, { ...MOMENT, ...change }, 'white')).toBe(title);
});

it('tells a moment in a comment: its cost, the better move, and what became of the chain', () => {
  expect(reviewComments(SIZE).onRemark(MOMENT)).toBe(
    'Move 1: Black’s F2 lost about 12 points. The two black stones at C5 had one liberty. E5 was better: it gives them three liberties. In the game, those stones were captured at move 2.',
  );
});

it.each([
  [
    { kind: 'self-atari', group: { color: 'black', stones: [F2] } },
    'The stone played at F2 had only one liberty.',
  ],
  [{ kind: 'self-atari', group: CHAIN }, 'F2 left its own chain of two stones with one liberty.'],
  [{ kind: 'lost-cause', group: CHAIN, how: 'ladder' }, 'F2 added to stones that were caught in a ladder.'],
  [{ kind: 'overkill', group: CHAIN }, 'The two black stones at C5 could not be saved, so F2 could wait.'],
  [{ kind: 'small-capture', stones: 1 }, 'F2 captured only one stone.'],
  [{ kind: 'allows-cut', at: E5 }, 'White could then cut at E5.'],
  [{ kind: 'open-border', at: E5 }, 'The border was open, and White could push in at E5.'],
  [{ kind: 'allows-capture', at: E5 }, 'White could then force a capture, beginning at E5.'],
  [{ kind: 'filled-eye' }, 'F2 filled a point that its own stones already surrounded.'],
  [{ kind: 'edge' }, 'F2 stood alone on the edge, where a stone surrounds little.'],
  [{ kind: 'own-ground' }, 'F2 was inside ground that was already walled off.'],
  [{ kind: 'early-pass' }, 'It was too early to pass.'],
])('tells the flaw %j first', (flaw, words) => {
  const moment = {
    ...MOMENT,
    flaw,
    purpose: { kind: 'ground', points: [] },
    captured: null,
  };
  expect(remarkBody(SIZE, moment)).toBe(
    `${words} E5 was better: it looks like the biggest move, and gains ground in the middle.`,
  );
});

it.each([
  ['ladder', 'White could then catch the two black stones at C5 in a ladder, beginning at E6.'],
  ['trap', 'White could then trap the two black stones at C5, beginning at E6.'],
  [
    'no-eyes',
    'White could then kill the two black stones at C5 by playing E6. They could neither get out nor make two eyes.',
  ],
])('tells of stones that are lost by %s, and adds nothing vague', (how, words) => {
  const flaw = { kind: 'loses', group: CHAIN, how, at: E6 };
  const moment = { ...MOMENT, flaw, purpose: { kind: 'fight', points: [] }, captured: null };
  expect(remarkBody(SIZE, moment)).toBe(`${words} E5 was better.`);
});

it('tells a stray throw, and blames nobody', () => {
  const turn = { color: 'black', aim: E5, move: E6 };
  expect(remarkBody(SIZE, { kind: 'luck', turn, loss: 9 })).toBe(
    'Black aimed at E5 and hit E6, and the game swung by about 9 points. The drift is not the player’s fault.',
  );
});

it.each([
  [{ move: E5 }, 'White played E5.'],
  [{ move: E5, aim: E5 }, 'White played E5.'],
  [{ move: E6, aim: E5 }, 'White aimed at E5 and hit E6.'],
  [{ move: 'pass' }, 'White passed.'],
  [{ move: 'pass', missed: true }, 'White missed.'],
  [{ move: 'pass', missed: true, aim: E5 }, 'White aimed at E5 and missed.'],
])('tells the turn %j', (turn, words) => {
  expect(describeTurn(SIZE, { color: 'white', ...turn })).toBe(words);
});

it('gives a counted margin exactly, and an estimate roughly', () => {
  expect([2.5, -3.7, 0.3, 0.2].map(describeMargin)).toEqual([
    'Black leads by 2.5',
    'White leads by about 4',
    'Black leads by about 1',
    'The game is even',
  ]);
});
