// Trains the network and rewrites assets/network.bin. docs/contributors/network.md gives the method.
// Every step keeps its result in the work folder, so the same command goes on where it was stopped.
import { mkdirSync } from 'node:fs';
import { basename } from 'node:path';
import { program } from 'commander';
import { build } from 'vite';
import { recordOf } from '../../src/rules/record.ts';
import { readCollection } from '../collection.ts';
import { botGame } from './bot-games.ts';
import { type Script, saveScripts, scriptOf } from './scripts.ts';
import { once, pathOf, runPython } from './steps.ts';

/** The sizes that `train.py` has seats for. */
const BOT_SIZES = [5, 6, 7, 8, 9, 11, 13, 15, 19];
/** On each size, games are played until they hold this many moves. */
const BOT_MOVES = 2000;

program
  .argument('<games...>', 'SGF collections, which may be gzipped')
  .requiredOption('--teacher <file>', 'a KataGo network in format version 8, such as g170e-b10c128')
  .option('--work <folder>', 'where to keep games and checkpoints', 'training')
  .option('--python <command>', 'a Python that has PyTorch and NumPy', 'python3')
  .option('--minutes <number>', 'how long to train in all', '600')
  .option('--shapes <shapes...>', 'BLOCKSxWIDTH of each network to train; the first is shipped', ['9x64'])
  .parse();
const { teacher, work, python, minutes, shapes } = program.opts();

async function boilDown(path: string): Promise<void> {
  const bySize = new Map<number, Script[]>();
  for (const { position } of readCollection(path)) {
    const { width, height } = position.terms.size;
    if (width !== height || position.moveNumber === 0) continue;
    if (!bySize.has(width)) bySize.set(width, []);
    bySize.get(width)?.push(scriptOf(recordOf(position)));
  }
  for (const [lines, scripts] of bySize) saveScripts(work, basename(path), lines, scripts);
}

async function playBots(lines: number): Promise<void> {
  const scripts: Script[] = [];
  for (let moves = 0; moves < BOT_MOVES; ) {
    const script = scriptOf(await botGame(lines, scripts.length));
    moves += script.length;
    scripts.push(script);
  }
  saveScripts(work, 'gentle-bots', lines, scripts);
}

mkdirSync(work, { recursive: true });
await build({
  configFile: false,
  logLevel: 'warn',
  build: {
    ssr: pathOf('table.ts'),
    outDir: work,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'table.mjs', topLevelVar: false } },
  },
});
for (const path of program.args) await once(work, basename(path), () => boilDown(path));
for (const lines of BOT_SIZES) await once(work, `gentle-bots.${lines}`, () => playBots(lines));
runPython(python, 'train.py', work, teacher, '--minutes', minutes, '--shapes', ...shapes);
runPython(python, 'export.py', work, shapes[0]);
runPython(python, 'refit.py', work, teacher);
