import { expect, it } from 'vitest';
import { parseMove, square } from '../rules/point.ts';
import { describeHint, describePurpose } from './purposes.ts';

const SIZE = square(9);
const at = (names) => names.split(' ').map((name) => parseMove(SIZE, name));
const chain = (color, names, liberties) => ({ color, stones: at(names), liberties });
const [MOVE] = at('D2');

it.each([
  [
    { kind: 'rescue', chain: chain('black', 'B3 C3 B2 C2', 1), libertiesAfter: 2 },
    'The four black stones at B3 had one liberty. D2 gives them two liberties.',
  ],
  [
    { kind: 'capture', chain: chain('white', 'C2', 1) },
    'The white stone at C2 had one liberty. D2 captures that stone.',
  ],
  [
    { kind: 'cut', chain: chain('white', 'C2', 3) },
    'D2 takes the point that would join the white stone at C2 to its neighbours.',
  ],
  [
    { kind: 'catch', how: 'ladder', group: chain('white', 'C2') },
    'D2 catches the white stone at C2 in a ladder.',
  ],
  [
    { kind: 'live', group: chain('black', 'B2 C2') },
    'D2 makes sure that the two black stones at B2 can live.',
  ],
  [{ kind: 'enclose', points: Array(11).fill(0) }, 'D2 closes the border around 11 empty points.'],
  [{ kind: 'ground', points: [0] }, 'D2 looks like the biggest move, and gains ground at the bottom.'],
  [{ kind: 'pass' }, 'No move was worth more than a pass.'],
])('tells the purpose of a past move: %#', (purpose, words) => {
  expect(describePurpose(SIZE, MOVE, purpose, { tense: 'past' })).toBe(words);
});

it('says that a move was better', () => {
  expect(
    describePurpose(SIZE, MOVE, { kind: 'enclose', points: at('A1 A2') }, { tense: 'past', isBetter: true }),
  ).toBe('D2 was better: it closes the border around two empty points.');
});

it.each([
  [
    { kind: 'capture', chain: chain('white', 'B2 C2', 1) },
    'The two white stones at B2 have one liberty. D2 captures them.',
  ],
  [
    { kind: 'atari', chain: chain('black', 'C2', 2) },
    'The black stone at C2 has two liberties. D2 leaves that stone only one (atari).',
  ],
  [null, 'No stone can stay at D2, but a disc aimed there may land well beside it.'],
])('tells a hint in the present tense: %#', (purpose, words) => {
  expect(describeHint(SIZE, { move: MOVE, purpose })).toBe(words);
});
