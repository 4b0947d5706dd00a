import type { Result } from '../rules/result.ts';

export interface Command {
  /** Empty if the controller gave none. */
  readonly id: string;
  /** In small letters. */
  readonly name: string;
  readonly args: readonly string[];
}

/** The text of a success or of a failure. It may have several lines, but no empty one. */
export type Reply = Result<string, string>;

/** Many times what the longest command, a board full of handicap stones, needs. */
export const MAX_LINE_LENGTH = 65_536;

/** Null for a line that holds nothing but white space and comment, which gets no reply. */
export function parseCommand(line: string): Command | null {
  const [content] = line
    .replaceAll('\t', ' ')
    .replace(/\p{Cc}/gu, '')
    .split('#', 1);
  const words = content.split(/\s+/).filter((word) => word !== '');
  if (words.length === 0) return null;
  const [id, name = '', ...args] = /^\d+$/.test(words[0]) ? words : ['', ...words];
  return { id, name: name.toLowerCase(), args };
}

export function formatReply(id: string, reply: Reply): string {
  return reply.ok ? `=${id} ${reply.value}\n\n` : `?${id} ${reply.error}\n\n`;
}

/** The lines of a stream. One that is too long is cut just past the limit, so that memory stays bounded. */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const cut = (line: string): string => line.slice(0, MAX_LINE_LENGTH + 1);
  let rest = '';
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split('\n').map(cut);
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest !== '') yield rest;
}
