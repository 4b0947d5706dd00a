// The review against KataGo: how many of the moves that it calls mistakes really lose points, and how long it takes.
// It runs the built command, so build first.
import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { pointsWith } from '../src/rules/board.ts';
import { COLORS, type Color, initial } from '../src/rules/color.ts';
import { formatMove } from '../src/rules/point.ts';
import { history, type Position } from '../src/rules/position.ts';
import { formatTree } from '../src/sgf/tree.ts';
import { readCollection } from '../tools/collection.ts';

const REAL_LOSS = 3;
const FEWEST_MOVES = 20;

const command = new Command('npm run bench:review --')
  .argument(
    '<collection>',
    `an SGF collection, plain or gzipped; games of ${FEWEST_MOVES} moves or more are used`,
  )
  .requiredOption(
    '--katago <command>',
    'starts its analysis engine: "katago analysis -config FILE -model FILE"',
  )
  .option('--games <count>', 'how many to use, from the start', Number, 100)
  .option('--visits <count>', "KataGo's visits to each position", Number, 32)
  .parse();
const options = command.opts<{ katago: string; games: number; visits: number }>();

const katago = spawn(options.katago, { shell: true, stdio: ['pipe', 'pipe', 'ignore'] });
const replies = createInterface({ input: katago.stdout })[Symbol.asyncIterator]();

/** KataGo's lead for `color`, by area. */
async function leadOf(
  { board, toPlay }: Position,
  color: Color,
  komi: number,
  maxVisits: number,
): Promise<number> {
  const query = {
    id: 'lead',
    rules: 'chinese',
    whiteHandicapBonus: '0',
    komi,
    maxVisits,
    boardXSize: board.size.width,
    boardYSize: board.size.height,
    initialPlayer: initial(toPlay),
    initialStones: COLORS.flatMap((owner) =>
      pointsWith(board, owner).map((point) => [initial(owner), formatMove(board.size, point)]),
    ),
    moves: [],
    overrideSettings: { reportAnalysisWinratesAs: color.toUpperCase() },
  };
  katago.stdin.write(`${JSON.stringify(query)}\n`);
  for (;;) {
    const { value, done } = await replies.next();
    const reply = done ? { error: 'it has stopped' } : JSON.parse(value);
    if (reply.error) command.error(`KataGo: ${reply.error}`);
    if (reply.rootInfo) return reply.rootInfo.scoreLead;
  }
}

/** The komi is set so that the position is even, since the network reads lopsided games badly. */
async function lossOf(before: Position, after: Position, color: Color): Promise<number> {
  const komi = Math.round(2 * (await leadOf(before, 'black', 0, 1))) / 2;
  const { visits } = options;
  return (await leadOf(before, color, komi, visits)) - (await leadOf(after, color, komi, visits));
}

const main = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const reportCpu =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
const losses: Record<'mistake' | 'doubt', number[]> = { mistake: [], doubt: [] };
const seconds: number[] = [];
for (const { root, position } of readCollection(command.args[0])) {
  const positions = history(position);
  if (positions.length <= FEWEST_MOVES) continue;
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', reportCpu, main, 'review', '-', '--json'],
    {
      input: formatTree(root),
      encoding: 'utf8',
    },
  );
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '');
  seconds.push((user + system) / 1e6);
  const { moments }: { moments: { kind: keyof typeof losses; move: number; color: string }[] } =
    JSON.parse(stdout);
  for (const { kind, move, color } of moments) {
    losses[kind].push(await lossOf(positions[move - 1], positions[move], color === 'B' ? 'black' : 'white'));
  }
  console.error(`game ${seconds.length}: ${JSON.stringify(summary())}`);
  if (seconds.length === options.games) break;
}
katago.stdin.end();
console.log(summary());

function summary(): object {
  const median = (values: readonly number[]): number =>
    Number(values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(1));
  const tally = (found: readonly number[]): object => ({
    called: found.length,
    real: found.filter((loss) => loss >= REAL_LOSS).length,
    medianLoss: median(found),
  });
  return {
    games: seconds.length,
    mistakes: tally(losses.mistake),
    doubts: tally(losses.doubt),
    processorSeconds: { median: median(seconds), most: Number(Math.max(...seconds).toFixed(1)) },
  };
}
