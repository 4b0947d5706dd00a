import { MESSAGE_BURST, MESSAGES_A_SECOND } from '../../protocol/limits.ts';
import { SECOND } from '../../rules/clock.ts';

/** A token bucket for the messages of one sender. */
export class Allowance {
  #left = MESSAGE_BURST;
  #at = 0;

  /** Whether one more message is allowed now. */
  take(now: number): boolean {
    this.#left = Math.min(
      MESSAGE_BURST,
      this.#left + (Math.max(0, now - this.#at) / SECOND) * MESSAGES_A_SECOND,
    );
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
