import { ok, type Result, refuse } from '../rules/result.ts';

export type FaultKind =
  /** The program could not be started. */
  | 'start'
  | 'crash'
  | 'hang'
  /** It said something that is not GTP, or not an answer to the question. */
  | 'babble'
  /** It answered `?` to a command that the game needs. */
  | 'refusal'
  /** It answered `?` to a legal move, so its board and ours differ. */
  | 'dispute';

/** What an outside engine did wrong. The message reads on from the engine's name: "exited with status 1…". */
export class EngineFault extends Error {
  override readonly name = 'EngineFault';
  readonly kind: FaultKind;

  constructor(kind: FaultKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

/** An engine's fault as a value. */
export async function attempt<T>(task: Promise<T>): Promise<Result<T, EngineFault>> {
  try {
    return ok(await task);
  } catch (error) {
    if (error instanceof EngineFault) return refuse(error);
    throw error;
  }
}

const LONGEST_QUOTE = 200;

/** An engine's text, made safe and short enough for one line of a message. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return JSON.stringify(short).replace(/[\p{Cc}\p{Cf}]/gu, '');
}
