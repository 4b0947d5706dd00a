// A GTP engine that answers each genmove with its next argument. "crash" exits. "hang" starts a child, writes
// both process ids to the file named by PIDS, and from then on ignores its input and every polite signal.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const moves = process.argv.slice(2);

function hang() {
  const child = spawn('sleep', ['600']);
  process.on('SIGTERM', () => {});
  appendFileSync(process.env.PIDS, `${process.pid} ${child.pid}\n`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600_000);
}

for await (const line of createInterface({ input: process.stdin })) {
  const move = line.startsWith('genmove') ? (moves.length > 1 ? moves.shift() : moves[0]) : '';
  if (move === 'hang') hang();
  if (move === 'crash') {
    console.error('out of memory');
    process.exit(3);
  }
  process.stdout.write(`= ${move}\r\n\r\n`);
}
