import { emptyBoard } from './board.ts';
import { parseDiagram } from './diagram.ts';
import { formatMove, parseMove, sortPoints, square } from './point.ts';
import { legalPoints, play, startPosition, termsFor, withTurn } from './position.ts';
import { unwrap } from './result.ts';

/** A position from a diagram, or an empty one of that many lines. Black is to play. */
export function from(diagram, terms = {}) {
  const board = typeof diagram === 'number' ? emptyBoard(square(diagram)) : parseDiagram(diagram);
  return startPosition(termsFor(board.size, terms), board);
}

/** Tries one move written as `B E5` or `W pass`. */
export function attempt(position, turn) {
  const [color, move] = turn.trim().split(' ');
  return play(withTurn(position, color === 'B' ? 'black' : 'white'), parseMove(position.board.size, move));
}

/** Plays legal moves written as `B E5, W pass`. */
export function playOn(position, turns) {
  return turns.split(',').reduce((at, turn) => unwrap(attempt(at, turn)), position);
}

export function pointsNamed({ board }, names) {
  return names === '' ? [] : names.split(' ').map((name) => parseMove(board.size, name));
}

export function namesOf({ board }, points) {
  return sortPoints(points)
    .map((point) => formatMove(board.size, point))
    .join(' ');
}

/** A legal game in which each number picks one of the moves there are, a pass among them. */
export function gameOf(start, picks) {
  return picks.reduce((position, pick) => {
    const moves = [...legalPoints(position), 'pass'];
    return unwrap(play(position, moves[pick % moves.length]));
  }, start);
}
