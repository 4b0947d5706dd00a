import type { Bot, Choice, TurnOptions } from '../bots/bot.ts';
import { secondsFor } from '../bots/budget.ts';
import { Queue } from '../host/queue.ts';
import { SECOND, startClock, type TimeControl } from '../rules/clock.ts';
import { canAim, epsOf } from '../rules/frisbee.ts';
import { type Position, startPosition } from '../rules/position.ts';
import type { Launcher } from './connection.ts';
import { type Answer, Controller, type ControllerOptions, type MoveOptions } from './controller.ts';
import { EngineFault, quote } from './fault.ts';
import { program } from './program.ts';

/** In seconds. However long the clock, others may be waiting for the same engine. */
const LONGEST_SHARE = 10;

/** A GTP engine as a bot. One process serves any number of games, a move at a time. */
export interface OutsideBot extends Bot {
  /** Starts the engine now, not at its first move, and resolves to its name and version. */
  start(): Promise<string>;
  /** Ends the engine. Until then it keeps this process alive. */
  close(): Promise<void>;
}

export interface OutsideBotOptions extends Pick<ControllerOptions, 'timeout'> {
  /** Hears why the engine has been made to resign. */
  readonly warn?: (message: string) => void;
}

/**
 * Runs `command`, a program and its arguments, without a shell. If the engine crashes, hangs or babbles,
 * `choose` rejects with an `EngineFault` and the next call starts it again. An illegal move is a resignation.
 */
export function outsideBot(command: readonly string[], options: OutsideBotOptions = {}): OutsideBot {
  return botFrom(program(command), options);
}

export function botFrom(launch: Launcher, { timeout, warn }: OutsideBotOptions = {}): OutsideBot {
  const controller = new Controller(launch, { timeout });
  const queue = new Queue();

  async function ask(position: Position, options: MoveOptions): Promise<Answer> {
    try {
      return await controller.move(position, options);
    } catch (error) {
      if (!(error instanceof EngineFault && error.kind === 'dispute')) throw error;
      // Its rules forbid a move that ours allow, such as a suicide. The stones alone will do.
      const terms = { ...position.terms, frisbee: epsOf(position) > 0 ? position.terms.frisbee : undefined };
      return controller.move(startPosition(terms, position.board, position.toPlay), options);
    }
  }

  async function choose(position: Position, options: TurnOptions): Promise<Choice> {
    const { move, text } = await ask(position, moveOptions(position, options));
    if (move === 'pass' || move === 'resign' || (move !== null && canAim(position, move))) return { move };
    // A hopeless throw loses only the turn.
    if (epsOf(position) > 0) return { move: 'pass' };
    warn?.(`answered with the illegal move ${quote(text)}, and so resigns.`);
    return { move: 'resign' };
  }

  return {
    start: () => queue.run(async () => (await controller.introduce()).title),
    choose: (position, options = {}) => queue.run(() => choose(position, options)),
    close: () => controller.close(),
  };
}

/** Whatever the clock's system, the engine is given this move's share as a period for one stone. */
function moveOptions(position: Position, { timeLeft, captureDead }: TurnOptions): MoveOptions {
  if (!timeLeft) return { captureDead };
  const period = Math.min(LONGEST_SHARE, Math.max(1, secondsFor(position, undefined, timeLeft))) * SECOND;
  const control: TimeControl = { system: 'canadian', main: 0, period, stones: 1 };
  return { captureDead, timing: { control, clock: startClock(control) } };
}
