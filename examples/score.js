// Counts the game in an SGF file: node examples/score.js game.sgf
import { readFileSync } from 'node:fs';
import { count, describeProblem, examine, formatMargin, formatMove, readGame } from 'skipstone';

// Given the bytes, the reader works out the encoding.
const game = readGame(readFileSync(process.argv[2] ?? process.stdin.fd));
if (!game.ok) {
  console.error(describeProblem(game.error));
  process.exit(1);
}

const { position } = game.value;
const { dead, open } = examine(position);
console.log(formatMargin(count(position, dead).margin));
console.log(`Dead: ${dead.map((point) => formatMove(position.terms.size, point)).join(' ') || 'none'}`);
if (open.length > 0) console.log('Some borders are still open.');
