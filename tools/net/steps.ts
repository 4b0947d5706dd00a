// The steps of a training. Each keeps its result in the work folder.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';

export const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export async function once(work: string, name: string, step: () => Promise<void>): Promise<void> {
  const mark = join(work, `${name}.done`);
  if (existsSync(mark)) return;
  console.error(`Preparing ${name}`);
  await step();
  writeFileSync(mark, '');
}

export function runPython(python: string, file: string, ...args: string[]): void {
  const { status, error } = spawnSync(python, ['-B', pathOf(file), ...args], { stdio: 'inherit' });
  if (status !== 0) program.error(`${file} failed. ${error?.message ?? 'The cause is above.'}`);
}
