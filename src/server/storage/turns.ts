/** Lets in one at a time, in the order of asking. */
export class Turns {
  #latest = Promise.resolve();

  /** Resolves with the way to let the next one in. */
  take(): Promise<() => void> {
    const earlier = this.#latest;
    return new Promise((begin) => {
      this.#latest = new Promise((end) => earlier.then(() => begin(end)));
    });
  }
}
