// Frisbee Go against a bot: node examples/frisbee.js, then type an aim such as C3, or pass.
import { createInterface } from 'node:readline';
import {
  count,
  createBot,
  examine,
  formatDiagram,
  formatMargin,
  formatMove,
  newGame,
  parseMove,
  play,
  throwDisc,
  unwrap,
} from 'skipstone';

const bot = createBot('calm-3', { mayResign: false });
const keyboard = createInterface({ input: process.stdin });
const typed = keyboard[Symbol.asyncIterator]();
let position = newGame({ size: 5, komi: 0.5, frisbee: 0.125 });
const { size } = position.terms;

/** @returns {Promise<import('skipstone').Move>} */
async function personsAim() {
  console.log(`\n${formatDiagram(position.board)}\nYour aim, from A1 (bottom left) to E5, or pass:`);
  const { value = 'pass' } = await typed.next();
  return parseMove(size, value.trim()) ?? personsAim();
}

// A miss is no pass: only two deliberate ones end the game.
for (let passes = 0; passes < 2; ) {
  const { toPlay } = position;
  const aim = toPlay === 'black' ? await personsAim() : (await bot.choose(position)).move;
  if (typeof aim === 'number') {
    position = throwDisc(position, aim, Math.random());
    const landing = position.last && !position.last.missed ? formatMove(size, position.last.move) : 'a miss';
    console.log(`${toPlay} aims at ${formatMove(size, aim)}: ${landing}`);
    passes = 0;
  } else {
    position = unwrap(play(position, 'pass'));
    console.log(`${toPlay} passes`);
    passes++;
  }
}
keyboard.close();
console.log(`Result: ${formatMargin(count(position, examine(position).dead).margin)}`);
