import type { Minds } from '../../host/ports.ts';

/** The most that a bot thinks about a move. */
export const BOT_SECONDS = 1;

/** A call of one of the methods of `Minds`, as it crosses to a worker. */
export interface Question<Method extends keyof Minds = keyof Minds> {
  readonly method: Method;
  readonly request: Parameters<Minds[Method]>[0];
}
