import { pointsWith } from '../rules/board.ts';
import { initial } from '../rules/color.ts';
import { formatMove } from '../rules/point.ts';
import { namesOf } from '../rules/position.fixtures.ts';
import { unwrap } from '../rules/result.ts';
import { readGame } from './read.ts';

/** The first game of a file, in words. */
export function summaryOf(source, options = {}) {
  const { declared, opening, turns, position, warnings } = unwrap(readGame(source, options));
  return {
    ...declared,
    ...opening.size,
    blackStones: namesOf(position, pointsWith(opening, 'black')),
    whiteStones: namesOf(position, pointsWith(opening, 'white')),
    moves: turns.map(({ color, move }) => `${initial(color)} ${formatMove(opening.size, move)}`).join(', '),
    toPlay: position.toPlay,
    warnings: warnings.map(({ code }) => code),
  };
}
