// The review against KataGo: whether its moments are real, whether it finds the worst move, and how long it takes.
// It runs the built command, so build first.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { seenBy } from '../src/rules/appraisal.ts';
import { type Move, parseMove } from '../src/rules/point.ts';
import { force, history, type Position } from '../src/rules/position.ts';
import { unwrap } from '../src/rules/result.ts';
import { formatTree } from '../src/sgf/tree.ts';
import { readCollection } from '../tools/collection.ts';
import { KataGo, katagoOption } from './katago.ts';

/** In points. */
const REAL = { loss: 3, gain: 2 };
/** The worst move is sought among so many of the largest drops at a glance. A moment that lost this share of it will do. */
const WORST = { suspects: 4, share: 0.7 };
const FEWEST_MOVES = 20;

const command = new Command('npm run bench:review --')
  .argument(
    '<collection>',
    `an SGF collection, plain or gzipped; games of ${FEWEST_MOVES} moves or more are used`,
  )
  .addOption(katagoOption().makeOptionMandatory())
  .option('--games <count>', 'how many to use, from the start', Number, 100)
  .option('--glance <count>', "KataGo's visits to every position", Number, 8)
  .option('--visits <count>', 'and around the moves that matter', Number, 48)
  .parse();
const options = command.opts<{ katago: string; games: number; glance: number; visits: number }>();

const katago = new KataGo(options.katago);
const main = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const reportCpu =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
const tally = { games: 0, moments: 0, real: 0, better: 0, foundWorst: 0 };
const seconds: number[] = [];
for (const { root, position } of readCollection(command.args[0])) {
  const positions = history(position);
  if (positions.length <= FEWEST_MOVES) continue;
  const lossAt = (made: number, after = positions[made + 1]): Promise<number> =>
    katago.lossOf(positions[made], after, positions[made].toPlay, options.visits);
  let largestShown = 0;
  for (const { move, better } of momentsIn(formatTree(root))) {
    const loss = await lossAt(move - 1);
    const instead = unwrap(force(positions[move - 1], parseMove(position.board.size, better) as Move));
    tally.moments++;
    tally.real += Number(loss >= REAL.loss);
    tally.better += Number(loss - (await lossAt(move - 1, instead)) >= REAL.gain);
    largestShown = Math.max(largestShown, loss);
  }
  let worst = 0;
  for (const made of await largestDrops(positions)) worst = Math.max(worst, await lossAt(made));
  tally.foundWorst += Number(largestShown >= WORST.share * worst);
  tally.games++;
  console.error(JSON.stringify(tally));
  if (tally.games === options.games) break;
}
katago.close();
console.log({ ...tally, medianProcessorSeconds: seconds.toSorted((a, b) => a - b)[seconds.length >> 1] });

function momentsIn(sgf: string): { move: number; better: string }[] {
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', reportCpu, main, 'review', '-', '--json'],
    {
      input: sgf,
      encoding: 'utf8',
      maxBuffer: Number.POSITIVE_INFINITY,
    },
  );
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  seconds.push((user + system) / 1e6);
  return JSON.parse(stdout).moments;
}

/** By the number of moves made before them. */
async function largestDrops(positions: readonly Position[]): Promise<number[]> {
  const leads: number[] = [];
  for (const position of positions) leads.push(await katago.leadIn(position, options.glance));
  const dropAt = (made: number): number => seenBy(positions[made].toPlay, leads[made] - leads[made + 1]);
  return [...positions.slice(1).keys()].sort((a, b) => dropAt(b) - dropAt(a)).slice(0, WORST.suspects);
}
