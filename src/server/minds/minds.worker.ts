import { randomInt } from 'node:crypto';
import { constants, setPriority } from 'node:os';
import { localMinds } from '../../host/local-minds.ts';
import type { Minds } from '../../host/ports.ts';
import { BOT_SECONDS, type Question } from './questions.ts';

// On Linux a priority belongs to a thread, so thinking can give way to moves. Elsewhere it would slow those too.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

/** One set serves every game: a bot that is handed a strange position only loses its last search. */
const minds = localMinds({ seed: randomInt(2 ** 31), seconds: BOT_SECONDS });

export default function answer({ method, request }: Question): ReturnType<Minds[keyof Minds]> {
  return minds[method](request as never);
}
