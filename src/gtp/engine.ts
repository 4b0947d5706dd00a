import { refuse } from '../rules/result.ts';
import { COMMANDS } from './commands.ts';
import { formatReply, MAX_LINE_LENGTH, parseCommand } from './protocol.ts';
import { type EngineSetup, Session } from './session.ts';

/** Plays the engine's side of GTP: one reply for each command, in order, until `quit` or the last line. */
export async function* answer(
  lines: AsyncIterable<string> | Iterable<string>,
  setup: EngineSetup,
): AsyncGenerator<string> {
  const session = new Session(setup);
  for await (const line of lines) {
    const command = parseCommand(line);
    if (!command) continue;
    const handler =
      line.length > MAX_LINE_LENGTH ? () => refuse('line too long') : COMMANDS.get(command.name);
    yield formatReply(command.id, handler ? await handler(session, command.args) : refuse('unknown command'));
    if (session.hasQuit) return;
  }
}
