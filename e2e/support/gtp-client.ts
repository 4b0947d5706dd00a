import { createInterface } from 'node:readline';
import { startProcess } from './command.ts';

/** Starts an engine. The function returned sends it a command, and throws unless that succeeds. */
export function startEngine(command: string, args: string[]): (line: string) => Promise<string> {
  const engine = startProcess(command, args);
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  return async (line) => {
    engine.stdin.write(`${line}\n`);
    let reply = '';
    for (let next = await lines.next(); next.value; next = await lines.next()) reply += `${next.value}\n`;
    if (!reply.startsWith('=')) throw new Error(`"${line}" was answered with "${reply.trim()}"`);
    return reply.slice(1).trim();
  };
}
