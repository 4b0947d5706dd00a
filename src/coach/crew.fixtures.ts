/** At D1 Black captures nine stones, or White saves them. All else is alive. */
export const RACE = `
  . X . X O . O
  X X X X O O .
  . X . X O . O
  X X X X O O O
  O O O X O . O
  O O O X O O O
  O O O . O O O`;
