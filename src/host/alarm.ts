import type { Time } from './ports.ts';

/** Rings at a deadline. Nearly every move puts that off, and a new timer each time is costly with thousands of games. */
export class Alarm {
  readonly #time: Time;
  readonly #ring: () => void;
  #deadline = 0;
  #timer: { readonly at: number; cancel(): void } | null = null;

  constructor(time: Time, ring: () => void) {
    this.#time = time;
    this.#ring = ring;
  }

  /** Takes the place of any earlier deadline. Null is none. */
  set(deadline: number | null): void {
    if (deadline !== null) this.#deadline = deadline;
    if (deadline !== null && this.#time.isSteady && this.#timer && this.#timer.at <= deadline) return;
    this.#timer?.cancel();
    this.#timer = deadline === null ? null : this.#timerFor(deadline);
  }

  #timerFor(at: number) {
    const cancel = this.#time.after(Math.max(0, at - this.#time.now()), () => {
      this.#timer = this.#deadline > at ? this.#timerFor(this.#deadline) : null;
      if (!this.#timer) this.#ring();
    });
    return { at, cancel };
  }
}
