/**
 * The server's time, told by a steady local timer, so that neither a wrong nor a changed device clock matters.
 * It errs late, by about the time that a move takes to arrive: a move sent with time on the display counts.
 */
export class ServerTime {
  #offset = Date.now() - performance.now();
  #isMeasured = false;

  now(): number {
    return performance.now() + this.#offset;
  }

  /** A first guess, from a message that answers nothing. */
  guess(serverNow: number): void {
    this.#offset = serverNow - performance.now();
    this.#isMeasured = false;
  }

  /**
   * The server read `serverNow` at some moment between `sent`, by the local timer, and now. The estimate moves
   * only as far as that forces it to, so one slow reply does not make the clocks jump.
   */
  measure(sent: number, serverNow: number): void {
    const [least, most] = [serverNow - performance.now(), serverNow - sent];
    this.#offset = this.#isMeasured && this.#offset >= least ? Math.min(this.#offset, most) : most;
    this.#isMeasured = true;
  }
}
