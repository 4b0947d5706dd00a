import type { Lesson } from '../task.ts';

const FINISHED = `
  . X O . .
  . X O . .
  . X X O .
  . . X O .
  . . X O .`;

export const BORDERS: Lesson = {
  id: 'borders',
  title: 'Borders and passing',
  tasks: [
    {
      kind: 'play',
      say: 'Points are yours only once they are walled off, right to the edge. Close your border.',
      board: `
        . . X O . .
        . . X O . .
        . X X O . .
        . X O O . .
        . X O . . .
        . . O . . .`,
      goal: 'finish',
      solutions: ['B1'],
      wrong: {
        'pass B1': 'Too early! White slips in along the edge.',
        '* B1': 'White pushes into the gap. Close a border just where it is open.',
      },
      done: 'Closed. The edge of the board is a wall too.',
    },
    {
      kind: 'play',
      say: 'Before you pass, look for stones in atari. Is this game finished?',
      board: `
        . . X O . .
        . . X O . .
        . . X O . .
        . X . X O .
        . . X O O .
        . . X O . .`,
      goal: 'save',
      solutions: ['C3'],
      wrong: {
        'pass C3': 'One stone was in atari. White takes it and breaks in.',
        '* C3': 'One stone was in atari. White takes it and breaks in.',
      },
      done: 'Well spotted. Now the border is sound.',
    },
    {
      kind: 'play',
      say: 'When no move gains anything, you pass, and two passes in a row end the game. Your turn.',
      board: `
        . . X O .
        . . X O .
        . X X O O
        . X O O .
        . X O O .`,
      goal: 'finish',
      solutions: ['pass'],
      proof: 'pass',
      wrong: {
        'E5 E4': 'There is no room to live there, and White captures.',
        'E4 E5': 'There is no room to live there, and White captures.',
        'E2 E1': 'There is no room to live there, and White captures.',
        'E1 E2': 'There is no room to live there, and White captures.',
        '*': 'That point was yours already. Nothing is left to gain.',
      },
      done: 'White passes too, and the board is counted.',
    },
  ],
};

export const COUNTING: Lesson = {
  id: 'counting',
  title: 'Counting the game',
  game: 'first-game',
  tasks: [
    {
      kind: 'find',
      say: 'Stones that can neither escape nor make two eyes are dead, and come off at the end without a fight. Tap one dead chain of each colour.',
      board: `
        . . . X O . .
        . O . X O . .
        . . X X O . .
        . . X O O . .
        . X X O . X .
        . X O O . X .
        . X O . . . .`,
      seek: 'dead',
      answer: 'B6 F2 F3',
      wrong: 'The walls have room for two eyes, so they live. The dead stones are the faded ones.',
      done: 'Both come off, and their points go to the side that surrounds them.',
    },
    {
      kind: 'ask',
      say: 'You score a point for each of your stones, and each empty point that they wall off. What is your score?',
      board: FINISHED,
      about: 'score',
      options: ['7', '13', '15'],
      answer: '13',
      wrong: 'Count the numbered points: your stones, and the empty points behind them.',
      done: 'Six stones and seven empty points make 13. White has 12.',
    },
    {
      kind: 'ask',
      say: 'White gets extra points, called komi, for moving second. You have 13 and White has 12 on the board: with a komi of 2.5, who wins?',
      board: FINISHED,
      komi: 2.5,
      about: 'winner',
      options: ['Black', 'White'],
      answer: 'White',
      wrong: 'Add the komi to White’s 12 numbered points: 14.5 is more than 13.',
      done: 'White wins, 14.5 to 13. The half point rules out a draw.',
    },
    {
      kind: 'play',
      say: 'A stone scores even if it surrounds nothing. The komi is 0.5: win the game with the last move.',
      board: `
        . X O . .
        . X O . .
        . X . O .
        . . X O .
        . . X O .`,
      komi: 0.5,
      goal: 'finish',
      solutions: ['C3'],
      wrong: {
        'pass C3': 'White takes the last free point, and wins 13.5 to 12.',
        '* C3': 'White takes the last free point. That was the point that you needed.',
      },
      done: 'You win, 13 to 12.5. You know all the rules now!',
    },
  ],
};
