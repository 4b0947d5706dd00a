import { refuse } from '../rules/result.ts';
import { commandsFor } from './commands.ts';
import type { Broadcast } from './handler.ts';
import { formatReply, MAX_LINE_LENGTH, parseCommand } from './protocol.ts';
import { type EngineSetup, Session } from './session.ts';

/**
 * Plays the engine's side of GTP: one reply for each command, in order, until `quit` or the last line. A
 * reply comes whole, except that of `lz-analyze`, which comes a line at a time until the next line arrives.
 */
export async function* answer(
  lines: AsyncIterable<string> | Iterable<string>,
  setup: EngineSetup,
): AsyncGenerator<string> {
  const session = new Session(setup);
  const commands = commandsFor(setup);
  const input = (async function* () {
    yield* lines;
  })();
  let early: Promise<IteratorResult<string>> | null = null;
  while (!session.hasQuit) {
    const { done, value: line }: IteratorResult<string> = await (early ?? input.next());
    early = null;
    if (done) return;
    const command = parseCommand(line);
    if (!command) continue;
    const handler =
      line.length > MAX_LINE_LENGTH ? () => refuse('line too long') : commands.get(command.name);
    const reply = handler ? await handler(session, command.args) : refuse('unknown command');
    if (typeof reply === 'function') {
      early = input.next();
      yield* broadcast(command.id, reply, early);
    } else {
      yield formatReply(command.id, reply);
    }
  }
  await input.return();
}

async function* broadcast(
  id: string,
  reports: Broadcast,
  nextLine: Promise<unknown>,
): AsyncGenerator<string> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const interrupted = nextLine.then(interrupt, interrupt);
  yield `=${id}\n`;
  for await (const report of reports(stop.signal)) yield `${report}\n`;
  await interrupted;
  yield '\n';
}
