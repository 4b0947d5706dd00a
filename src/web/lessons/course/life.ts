import type { Lesson } from '../task.ts';

export const EYES: Lesson = {
  id: 'eyes',
  title: 'Eyes and false eyes',
  tasks: [
    {
      kind: 'find',
      say: 'An eye is an empty point that your stones surround. White may not play in it, unless that captures: tap your eye.',
      board: `
        . . . . .
        . . . . .
        . O O O .
        O X X X .
        . X . X .`,
      marked: 'C2',
      seek: 'eye',
      answer: 'C1',
      wrong: 'White can play there, so it is no eye.',
      done: 'That is an eye. White would have to fill it last of all.',
    },
    {
      kind: 'find',
      say: 'An eye is false if one of its walls can be captured by itself. One of these two is false: tap it.',
      board: `
        . . . . .
        . . . . .
        O O O O .
        X X X O O
        . X . X O`,
      seek: 'false-eye',
      answer: 'C1',
      wrong: 'Watch where White can capture.',
      done: 'White takes the lone stone, and the eye is gone.',
    },
    {
      kind: 'play',
      say: 'White is about to make your second eye false. Join its walls into one chain.',
      board: `
        . . . . . .
        . . . . . .
        O O O O O .
        X X X . O .
        . X . X O .`,
      marked: 'B2',
      goal: 'live',
      solutions: ['D2'],
      wrong: {
        'C1 D2': 'You filled the eye yourself, and only one is left.',
        '* D2': 'White takes the corner of the eye. The lone stone is in atari, and the eye is false.',
      },
      done: 'Now both eyes are real.',
    },
  ],
};

export const LIFE: Lesson = {
  id: 'life',
  title: 'Life and death',
  tasks: [
    {
      kind: 'play',
      say: 'A group with two eyes can never be captured, as both cannot be filled at once. Capture the group that has only one.',
      board: `
        . . . . . . .
        . . . . . . .
        X X X X X X X
        O O X O O O O
        . O X O . O .`,
      goal: 'capture',
      solutions: ['A1'],
      wrong: { '*': 'That captures nothing. The marked point is the only eye of the small group.' },
      done: 'One eye dies, and two eyes live.',
    },
    {
      kind: 'play',
      say: 'Your group has room for two eyes, if you divide it well. Make it live.',
      board: `
        . . . . .
        . . . . .
        O O O O O
        X X X X O
        . . . X O`,
      marked: 'B2',
      goal: 'live',
      solutions: ['B1'],
      wrong: { '* B1': 'White takes the middle, and you can make only one eye.' },
      done: 'Two eyes: alive for good. The middle was the vital point.',
    },
    {
      kind: 'play',
      say: 'The point that would make two eyes is also the one that kills. Play White’s vital point.',
      board: `
        . . . . .
        X X X . .
        O O X X .
        . O O X .
        . . O X .`,
      marked: 'B2',
      goal: 'kill',
      solutions: ['A1'],
      proof: 'pass A2 B1 A1 A2 A1',
      wrong: { '* A1': 'White plays in the corner, and has two eyes.' },
      done: 'White may capture inside, but the eye only shrinks. The group is dead.',
    },
    {
      kind: 'play',
      say: 'Four points of room, and one move that lives. Find it.',
      board: `
        . . . . . . .
        . O O O O O .
        O O X X X O O
        O X X . X X O
        O X . . . X O`,
      marked: 'D3',
      goal: 'live',
      solutions: ['D1'],
      wrong: { '* D1': 'White takes the centre of your room, and it will make only one eye.' },
      done: 'Three eyes with one stone!',
    },
    {
      kind: 'play',
      say: 'Even five points of room can be too few. Kill the group at its vital point.',
      board: `
        . . . . . . .
        X X X X X X .
        X O O O O X X
        X O . . O O X
        X O . . . O X`,
      marked: 'C3',
      goal: 'kill',
      solutions: ['D1'],
      wrong: { '* D1': 'White takes the vital point, and has room for two eyes.' },
      done: 'That point touches the most others. White cannot divide the room now.',
    },
  ],
};
