/** Black's side is open at the bottom. */
export const OPEN_BORDER = `
  . . O X . . .
  . . O X . . .
  . . O X . . .
  . . O X . . .
  . . O X X . .
  . . . . . . .
  . . . . . . .`;

/** Black's four stones are saved by E5. */
export const IN_ATARI = `
  . . . . . . .
  . . O O . X .
  . O X X . . .
  . O X X O X .
  . . O O X . .
  . . . . X . .
  . . . . . . .`;
