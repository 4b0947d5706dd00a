import { readFile, stat } from 'node:fs/promises';
import { freshSeed } from '../bots/fresh-seed.ts';
import { MAX_BYTES } from '../sgf/problem.ts';
import { answer } from './engine.ts';
import { linesOf } from './protocol.ts';
import type { EngineSetup } from './session.ts';

export type GtpEngine = Omit<EngineSetup, 'seed' | 'readFile' | 'now'> & Partial<Pick<EngineSetup, 'seed'>>;

/** Speaks GTP for a bot on standard input and output, until `quit` or the end of the input. */
export async function serveGtp({ seed = freshSeed(), ...engine }: GtpEngine): Promise<void> {
  const lines = linesOf(process.stdin.setEncoding('utf8'));
  for await (const text of answer(lines, {
    ...engine,
    seed,
    readFile: readGameFile,
    now: () => performance.now(),
  })) {
    process.stdout.write(text);
  }
}

/** Only a plain file will do: a pipe or a device could hold up the session for ever. */
async function readGameFile(path: string): Promise<Uint8Array | null> {
  try {
    const found = await stat(path);
    return found.isFile() && found.size <= MAX_BYTES ? await readFile(path) : null;
  } catch {
    return null;
  }
}
