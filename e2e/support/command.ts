import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** The built command, as a user runs it. */
export const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

export function skipstone(args: string[], input: string | Uint8Array = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input,
    encoding: 'utf8',
    timeout: 120_000,
  });
  return { status, stdout, stderr };
}

/** A child process that does not outlive the test. */
export function startProcess(command: string, args: string[]) {
  const child = spawn(command, args);
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

/** A folder that is removed after the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'skipstone-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function scratchFile(content: string | Uint8Array, name = 'game.sgf'): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}
