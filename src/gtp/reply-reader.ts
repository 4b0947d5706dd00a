import { ok, refuse } from '../rules/result.ts';
import type { Reply } from './protocol.ts';

/** In characters. The longest honest reply, a list of commands or a board, has a few thousand. */
export const MAX_REPLY_LENGTH = 1_000_000;

/** A whole reply, or a line outside of any. */
export type Heard = { readonly reply: Reply } | { readonly stray: string };

/** Cuts an engine's output into replies, however it is split across reads. */
export class ReplyReader {
  /** The finished lines of the reply under way. */
  private lines: string[] = [];
  private linesLength = 0;
  private partial = '';

  /** What has come of a reply that is not finished. */
  get pending(): string {
    return [...this.lines, this.partial].join('\n');
  }

  get isOverfull(): boolean {
    return this.linesLength + this.partial.length > MAX_REPLY_LENGTH;
  }

  read(chunk: string): Heard[] {
    // Text decoders leave the byte order mark that some programs on Windows write first.
    const [first, ...later] = chunk
      .replaceAll('\t', ' ')
      .replace(/[^\P{Cc}\n]|\uFEFF/gu, '')
      .split('\n');
    const lines = [this.partial + first, ...later];
    this.partial = lines.pop() ?? '';
    return lines.flatMap((line) => this.take(line) ?? []);
  }

  private take(line: string): Heard | null {
    if (this.lines.length === 0 && !/^[=?]/.test(line)) return line.trim() === '' ? null : { stray: line };
    if (line !== '') {
      this.lines.push(line);
      this.linesLength += line.length + 1;
      return null;
    }
    const whole = this.lines.join('\n');
    this.lines = [];
    this.linesLength = 0;
    const text = whole.replace(/^[=?](\d+(?!\S))?/, '').trim();
    return { reply: whole.startsWith('=') ? ok(text) : refuse(text) };
  }
}
