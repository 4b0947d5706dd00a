// The referee against real games: how often its count gives the recorded result, and how long it takes.
import { Command } from 'commander';
import { decidedFor } from '../src/referee/decided.ts';
import { examine } from '../src/referee/examine.ts';
import { count, leader } from '../src/rules/count.ts';
import { readCollection } from '../tools/collection.ts';

/** Servers differ on false eyes and seki by a point or so, where one wrong dead stone makes two or more. */
const TOLERANCE = 1;

const command = new Command('npm run bench:referee --')
  .argument(
    '<collection>',
    'an SGF collection, plain or gzipped; games that end in a pass and a score are used',
  )
  .option('--skip <count>', 'such games to leave out at the start', Number, 0)
  .option('--games <count>', 'the most to use', Number, 300)
  .parse();
const { skip, games } = command.opts<{ skip: number; games: number }>();

const verdicts: { sameScore: boolean; called: 'right' | 'wrong' | 'no' }[] = [];
let seen = 0;
let milliseconds = 0;
for (const { position, declared } of readCollection(command.args[0])) {
  const result = /^([BW])\+([\d.]+)$/.exec(declared.result ?? '');
  if (!result || position.last?.move !== 'pass' || seen++ < skip) continue;
  const recorded = Number(result[2]) * (result[1] === 'B' ? 1 : -1);
  const started = performance.now();
  const { margin } = count(position, examine(position).dead);
  const winner = decidedFor(position);
  milliseconds += performance.now() - started;
  const called = winner === leader(recorded) ? 'right' : 'wrong';
  verdicts.push({ sameScore: Math.abs(margin - recorded) <= TOLERANCE, called: winner ? called : 'no' });
  if (verdicts.length >= games) break;
}
if (verdicts.length === 0) command.error('No game there ends in a pass and has a score.');

console.log({
  games: verdicts.length,
  sameScore: verdicts.filter(({ sameScore }) => sameScore).length,
  decidedForRecordedWinner: verdicts.filter(({ called }) => called === 'right').length,
  decidedForRecordedLoser: verdicts.filter(({ called }) => called === 'wrong').length,
  millisecondsEach: Math.round(milliseconds / verdicts.length),
});
