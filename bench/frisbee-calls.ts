// Whether a Frisbee game that the referee calls decided really is. Whoever is behind never passes, and each game is
// called as early as the referee allows. It is then played out with the dice, and the loser keeps trying.
import { Command } from 'commander';
import { Random } from '../src/engine/random.ts';
import { loadAnalysis } from '../src/engine/search/load-analysis.ts';
import { finish } from '../src/engine/steps.ts';
import { decidedFor } from '../src/referee/decided.ts';
import { examine } from '../src/referee/examine.ts';
import type { Color } from '../src/rules/color.ts';
import { count } from '../src/rules/count.ts';
import { discsInPlay, frisbeeFor, throwDisc } from '../src/rules/frisbee.ts';
import { square } from '../src/rules/point.ts';
import { type Position, play, startPosition, termsFor } from '../src/rules/position.ts';
import { unwrap } from '../src/rules/result.ts';

const SIZE = square(9);
/** The referee is asked on every fifth turn from this move on. */
const ASKING = { from: 40, every: 5 };
const EVALUATIONS = { beforeCall: 8, afterCall: 24 };
/** After a call, the turns for which the loser does not pass, and those after which the board is counted as it is. */
const TURNS = { trying: 100, most: 200 };

const { games, seed, eps } = new Command('npm run bench:frisbee-calls --')
  .option('--games <count>', 'how many to play', Number, 200)
  .option('--seed <n>', 'of the first game', Number, 1)
  .option('--eps <eps>', 'the chance of each stray landing', Number, 0.125)
  .parse()
  .opts<{ games: number; seed: number; eps: number }>();

const analysis = await loadAnalysis();

function afterTurn(position: Position, dice: Random, evaluations: number, isStubborn: boolean): Position {
  const search = finish(
    analysis.search(position, { work: analysis.workFor(evaluations, SIZE), seed: dice.bits() }),
  );
  const moves = search.candidates().map(({ move }) => move);
  const aim = isStubborn && search.winRate < 0.5 ? moves.find((move) => move !== 'pass') : moves[0];
  return typeof aim === 'number' ? throwDisc(position, aim, dice.fraction()) : unwrap(play(position, 'pass'));
}

function untilCalled(dice: Random): { position: Position; winner: Color } | null {
  let position = startPosition(termsFor(SIZE, { frisbee: frisbeeFor(eps) }));
  while (discsInPlay(position)) {
    const { moveNumber } = position;
    const winner =
      moveNumber >= ASKING.from && moveNumber % ASKING.every === 0 && decidedFor(position, analysis);
    if (winner) return { position, winner };
    position = afterTurn(position, dice, EVALUATIONS.beforeCall, true);
  }
  return null;
}

function winnerAfter(called: Position, dice: Random): Color | null {
  let position = called;
  for (let turn = 0; turn < TURNS.most && discsInPlay(position); turn++)
    position = afterTurn(position, dice, EVALUATIONS.afterCall, turn < TURNS.trying);
  return count(position, examine(position, analysis).dead).winner;
}

const calledAt: number[] = [];
let laterLost = 0;
for (let game = seed; game < seed + games; game++) {
  const dice = new Random(game);
  const call = untilCalled(dice);
  if (!call) continue;
  calledAt.push(call.position.moveNumber);
  if (winnerAfter(call.position, dice) === call.winner) continue;
  laterLost++;
  console.error(
    `Game ${game} was called for ${call.winner} at move ${calledAt.at(-1)}, who then did not win.`,
  );
}
calledAt.sort((a, b) => a - b);
const [medianMove, latestMove] = [calledAt[calledAt.length >> 1], calledAt.at(-1)];
console.log({ games, called: calledAt.length, medianMove, latestMove, laterLost });
