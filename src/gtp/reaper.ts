// No engine may outlive the process that started it, however that ends.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/** An engine leads its own process group, so that whatever it starts dies with it. Windows has no groups. */
export const HAS_GROUPS = process.platform !== 'win32';

/**
 * A killed process runs no code of its own, so a watcher does: it is sent the list of engines whenever that
 * changes, and ends those of the last list when its input closes.
 */
const WATCHER = `
  let groups = [];
  require('node:readline')
    .createInterface({ input: process.stdin })
    .on('line', (line) => { groups = JSON.parse(line); })
    .on('close', () => { for (const id of groups) try { process.kill(-id, 'SIGKILL'); } catch {} });`;

const running = new Set<number>();
let watcher: ChildProcess | null = null;

export function adopt(id: number): void {
  if (running.size === 0) {
    process.on('exit', reapAll);
    watcher = HAS_GROUPS ? startWatcher() : null;
  }
  running.add(id);
  tellWatcher();
}

/** Kills an engine and its descendants. Only the first call for an id does anything, as ids are used again. */
export function reap(id: number): void {
  if (!running.delete(id)) return;
  try {
    process.kill(HAS_GROUPS ? -id : id, 'SIGKILL');
  } catch {
    // It has gone by itself.
  }
  tellWatcher();
  if (running.size > 0) return;
  process.off('exit', reapAll);
  watcher?.kill('SIGKILL');
}

function reapAll(): void {
  for (const id of running) reap(id);
}

function tellWatcher(): void {
  watcher?.stdin?.write(`${JSON.stringify([...running])}\n`);
}

function startWatcher(): ChildProcess {
  const child = spawn(process.execPath, ['--input-type=commonjs', '-e', WATCHER], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without a watcher the engines still end when their input closes, unless they hang.
  for (const emitter of [child, child.stdin]) emitter.on('error', () => {});
  child.unref();
  (child.stdin as Socket).unref();
  return child;
}
