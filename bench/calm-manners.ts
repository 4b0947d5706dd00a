// Asks a bot for its move in real beginners' positions, and compares its manners with theirs.
import { Argument, Command } from 'commander';
import { createBot } from '../src/bots/create.ts';
import { BOT_IDS, type BotId } from '../src/bots/ids.ts';
import { wholeNumber } from '../src/cli/options.ts';
import { Random } from '../src/engine/random.ts';
import { chainAt, libertiesOf } from '../src/rules/board.ts';
import { initial, opponent } from '../src/rules/color.ts';
import { columnOf, neighbors, type Point, pointAt, rowOf } from '../src/rules/point.ts';
import { force, history, type Position, withTurn } from '../src/rules/position.ts';
import { unwrap } from '../src/rules/result.ts';
import { infoText } from '../src/sgf/game-info.ts';
import { readCollection } from '../tools/collection.ts';
import { isKeptOut } from '../tools/engine/examples.ts';
import { JUDGED_MOVES, KataGo, katagoOption } from './katago.ts';

const STRONGEST_KYU = 15;
const BLUNDER = { points: 15, visits: 4 };

const command = new Command('npx tsx bench/calm-manners.ts')
  .addArgument(new Argument('<bot>').choices(BOT_IDS))
  .argument('<collection>', 'an SGF collection with ranks, plain or gzipped; every tenth game is used')
  .option('--positions <count>', 'how many to draw', wholeNumber(1, 1_000_000), 3000)
  .option(
    '--around <kyu>',
    'take players within two ranks of this, in place of beginners',
    wholeNumber(1, 30),
  )
  .option('--every-game', 'for a collection that has only games that were kept out')
  .addOption(katagoOption())
  .parse();
const [bot, collection] = command.args as [BotId, string];
const options = command.opts<{ positions: number; around?: number; everyGame?: boolean; katago?: string }>();
const isWanted = (kyu: number): boolean =>
  options.around ? Math.abs(kyu - options.around) <= 2 : kyu >= STRONGEST_KYU;

interface Stone {
  readonly position: Position;
  readonly point: Point;
}

/** The stones that beginners played in the games that the fit kept out. */
function* beginnersStones(): Generator<Stone> {
  let number = 0;
  for (const { root, position } of readCollection(collection)) {
    if (!options.everyGame && !isKeptOut(++number)) continue;
    for (const { previous, last } of history(position)) {
      if (!previous || !last || last.move === 'pass') continue;
      const kyu = /^(\d+) ?k/i.exec(infoText([root], `${initial(last.color)}R`) ?? '')?.[1];
      if (isWanted(Number(kyu))) yield { position: withTurn(previous, last.color), point: last.move };
    }
  }
}

function mannersOf({ position, point }: Stone): Record<string, boolean> {
  const { toPlay, prisoners } = position;
  const after = unwrap(force(position, point));
  const { size, cells } = after.board;
  const isEnemy = (other: Point | null): boolean => other !== null && cells[other] === opponent(toPlay);
  const isInAtari = (stone: Point): boolean =>
    libertiesOf(after.board, chainAt(after.board, stone)).length === 1;
  const beside = (across: number, down: number): Point | null =>
    pointAt(size, columnOf(size, point) + across, rowOf(size, point) + down);
  const crosscuts = (across: number, down: number): boolean =>
    isEnemy(beside(across, 0)) && isEnemy(beside(0, down)) && cells[beside(across, down) ?? -1] === toPlay;
  const captures = after.prisoners[toPlay] > prisoners[toPlay];
  const enemies = neighbors(size, point).filter(isEnemy);
  return {
    contact: captures || enemies.length > 0,
    cut: !captures && [-1, 1].some((across) => [-1, 1].some((down) => crosscuts(across, down))),
    atari: enemies.some(isInAtari),
    selfAtari: chainAt(after.board, point).points.length > 1 && isInAtari(point),
  };
}

const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(2));

/** How often each manner shows in 100 stones. */
async function tally(stones: readonly Stone[], katago: KataGo | null): Promise<Record<string, number>> {
  const manners = stones.map(mannersOf);
  const rates = Object.fromEntries(
    Object.keys(manners[0] ?? {}).map((name) => [
      name,
      percent(manners.filter((one) => one[name]).length, stones.length),
    ]),
  );
  if (!katago) return rates;
  const early = stones.filter(({ position }) => position.moveNumber < JUDGED_MOVES);
  let [aliens, blunders, lost] = [0, 0, 0];
  for (const { position, point } of early) {
    const loss = await katago.lossOf(
      position,
      unwrap(force(position, point)),
      position.toPlay,
      BLUNDER.visits,
    );
    aliens += Number(await katago.isAlien(position, point));
    blunders += Number(loss >= BLUNDER.points);
    lost += Math.max(0, loss);
  }
  const loss = Number((lost / early.length).toFixed(2));
  return { ...rates, alien: percent(aliens, early.length), blunder: percent(blunders, early.length), loss };
}

const all = [...beginnersStones()];
if (all.length === 0) command.error('No game that is used there has a player of such a rank.');
const random = new Random(1);
const theirs = Array.from({ length: options.positions }, () => random.pick(all));
const ours: Stone[] = [];
let same = 0;
for (const [seed, { position, point }] of theirs.entries()) {
  const { move } = await createBot(bot, { seed, mayResign: false }).choose(position);
  if (typeof move === 'number') ours.push({ position, point: move });
  same += Number(move === point);
}

const katago = options.katago ? new KataGo(options.katago) : null;
console.table({
  people: await tally(theirs, katago),
  [bot]: {
    ...(await tally(ours, katago)),
    sameMove: percent(same, theirs.length),
    passed: percent(theirs.length - ours.length, theirs.length),
  },
});
katago?.close();
