// Teaches the imitator what people of each rank play, and rewrites assets/imitator.bin. docs/contributors/ranked-bots.md
// gives the method. The same command goes on where it was stopped.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { readCollection } from '../collection.ts';
import { Examples } from './examples.ts';
import { once, runPython } from './steps.ts';

program
  .argument('<games...>', 'SGF collections of 9x9 and 19x19 games, which may be gzipped')
  .option('--work <folder>', 'where to keep examples and checkpoints', 'training')
  .option('--python <command>', 'a Python that has PyTorch and NumPy', 'python3')
  .parse();
const { work, python } = program.opts();

mkdirSync(work, { recursive: true });
await once(work, 'examples', async () => {
  for (const lines of [9, 19])
    for (const file of [`people.${lines}.rows`, `kept-out.${lines}.sgf`])
      rmSync(join(work, file), { force: true });
  const examples = new Examples(work);
  for (const path of program.args) for (const game of readCollection(path)) examples.add(game);
});
runPython(python, 'imitate.py', work);
