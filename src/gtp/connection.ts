import { SYSTEM_TIME, type Time } from '../host/ports.ts';
import { EngineFault, quote } from './fault.ts';
import type { Reply } from './protocol.ts';
import { MAX_REPLY_LENGTH, ReplyReader } from './reply-reader.ts';

/** A running engine, as text in and out. */
export interface Pipe {
  write(text: string): void;
  /** Resolves once the engine is gone. It has `grace` milliseconds to go by itself. */
  end(grace: number): Promise<void>;
}

export interface PipeListener {
  heard(text: string): void;
  /** The engine is gone. `detail` is a sentence or more, or empty. */
  ended(fault: EngineFault, detail: string): void;
}

export type Launcher = (listener: PipeListener) => Pipe;

interface Question {
  readonly command: string;
  readonly resolve: (reply: Reply) => void;
  readonly reject: (fault: EngineFault) => void;
  readonly cancelAlarms: (() => void)[];
}

const QUIT_GRACE = 1000;
/** How long an engine that has printed something other than GTP may still take over its first reply. */
const BANNER_GRACE = 10_000;
const RULE = 'A GTP reply starts with "=" or "?" and ends with an empty line.';

/** One run of an engine, asked one question at a time. After a fault it is dead, and all it says is dropped. */
export class Connection {
  private readonly pipe: Pipe;
  private readonly time: Time;
  private readonly reader = new ReplyReader();
  private question: Question | null = null;
  private fault: EngineFault | null = null;
  private ending: Promise<void> | null = null;
  /** What came before the first reply, which is put up with. Null from then on. */
  private banner: string | null = '';

  constructor(launch: Launcher, time: Time = SYSTEM_TIME) {
    this.time = time;
    this.pipe = launch({
      heard: (text) => this.hear(text),
      ended: (fault, detail) => this.fail(fault, detail),
    });
  }

  get isDead(): boolean {
    return this.fault !== null;
  }

  /** Rejects with an `EngineFault` unless a reply comes within `timeout` milliseconds. */
  send(command: string, timeout: number): Promise<Reply> {
    if (this.question)
      throw new Error(`"${command}" was sent before "${this.question.command}" was answered`);
    if (this.fault) return Promise.reject(this.fault);
    return new Promise((resolve, reject) => {
      this.question = { command, resolve, reject, cancelAlarms: [] };
      this.giveUpAfter(timeout);
      this.pipe.write(`${command}\n`);
    });
  }

  /** Ends the engine, politely if it is idle. */
  async close(): Promise<void> {
    if (!this.fault && !this.question) {
      this.fault = new EngineFault('crash', 'was stopped.');
      this.pipe.write('quit\n');
      this.ending = this.pipe.end(QUIT_GRACE);
    }
    this.fail(new EngineFault('crash', 'was stopped'));
    await this.ending;
  }

  private giveUpAfter(timeout: number): void {
    const giveUp = (): void => {
      const received = (this.banner ?? '') + this.reader.pending;
      const silence = `gave no reply within ${Number((timeout / 1000).toFixed(1))} s`;
      this.fail(new EngineFault('hang', silence), received.trim() && `It sent ${quote(received)}. ${RULE}`);
    };
    this.question?.cancelAlarms.push(this.time.after(timeout, giveUp));
  }

  private hear(text: string): void {
    if (this.fault) return;
    for (const heard of this.reader.read(text)) {
      if ('stray' in heard) this.hearStray(heard.stray);
      else this.hearReply(heard.reply);
    }
    if (this.reader.isOverfull || (this.banner?.length ?? 0) > MAX_REPLY_LENGTH) {
      const limit = MAX_REPLY_LENGTH.toLocaleString('en');
      this.fail(new EngineFault('babble', `sent more than ${limit} characters without ending a reply`), RULE);
    }
  }

  private hearStray(line: string): void {
    if (this.banner === '') this.giveUpAfter(BANNER_GRACE);
    if (this.banner !== null) this.banner += `${line}\n`;
    else this.fail(new EngineFault('babble', `sent ${quote(line)}`), RULE);
  }

  private hearReply(reply: Reply): void {
    this.banner = null;
    const text = reply.ok ? `= ${reply.value}` : `? ${reply.error}`;
    if (this.question) this.takeQuestion()?.resolve(reply);
    else this.fail(new EngineFault('babble', `sent ${quote(text)} unasked`));
  }

  private takeQuestion(): Question | null {
    const { question } = this;
    this.question = null;
    for (const cancel of question?.cancelAlarms ?? []) cancel();
    return question;
  }

  private fail(cause: EngineFault, detail = ''): void {
    if (this.fault) return;
    const question = this.takeQuestion();
    const when = question && cause.kind !== 'start' ? ` after "${question.command}"` : '';
    this.fault = new EngineFault(cause.kind, `${cause.message}${when}. ${detail}`.trim());
    this.ending = this.pipe.end(0);
    question?.reject(this.fault);
  }
}
