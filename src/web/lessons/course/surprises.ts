import type { Lesson } from '../task.ts';

const STAND_OFF = `
  . . . O X . .
  . O O O X X .
  . O X X O X .
  . O X . O X .
  . O X . O X .`;

export const SEKI: Lesson = {
  id: 'seki',
  tasks: [
    {
      id: 'seki.wait',
      kind: 'play',
      board: STAND_OFF,
      marked: 'C2 E2',
      goal: 'live',
      solutions: ['pass'],
      wrong: {
        'D2 D1': 'seki.wait.wrong.filled',
        'D1 D2': 'seki.wait.wrong.filled',
        '*': 'seki.wait.wrong',
      },
    },
    {
      id: 'seki.punish',
      kind: 'play',
      board: STAND_OFF,
      before: 'D2',
      marked: 'E2',
      goal: 'capture',
      solutions: ['D1'],
      wrong: { '* D1': 'seki.punish.wrong' },
    },
    {
      id: 'seki.make',
      kind: 'play',
      board: `
        . . . . . . .
        . . . . . . .
        X X X X X X X
        O O O O O O X
        . X . X . O X`,
      marked: 'B1 D1',
      goal: 'live',
      solutions: ['C1'],
      wrong: {
        'A1 C1': 'seki.make.wrong.selfAtari',
        'E1 C1': 'seki.make.wrong.selfAtari',
        '* C1': 'seki.make.wrong',
      },
    },
  ],
};

export const SACRIFICES: Lesson = {
  id: 'sacrifices',
  tasks: [
    {
      id: 'sacrifices.snapback',
      kind: 'play',
      board: `
        . . . . . .
        . . X X . .
        . X O O X .
        . X . X O .
        . . X O . .
        . . . . . .`,
      before: 'C3',
      marked: 'C4',
      goal: 'capture',
      solutions: ['D3'],
      wrong: { '* D3': 'sacrifices.snapback.wrong' },
    },
    {
      id: 'sacrifices.bait',
      kind: 'play',
      board: `
        . . . . . . .
        . . . . . . .
        . X X X X O .
        . X O O X O .
        . X . . O O .`,
      marked: 'C2',
      goal: 'capture',
      solutions: ['D1 C1 D1'],
      wrong: {
        'D1 C1 * D1': 'sacrifices.bait.wrong.missed',
        '* D1': 'sacrifices.bait.wrong',
      },
    },
    {
      id: 'sacrifices.throwIn',
      kind: 'play',
      board: `
        . . . . . . .
        . . . . . . .
        X X X X X . .
        O O O O X X X
        . O . . O O .`,
      marked: 'B2',
      goal: 'kill',
      solutions: ['D1'],
      proofs: ['C1 G1 D1 A1'],
      wrong: { '* D1': 'sacrifices.throwIn.wrong' },
    },
  ],
};
