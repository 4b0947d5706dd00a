import { hash } from 'node:crypto';

/** In bytes: 128 bits, so that two receipts never share a digest, by chance or by design. */
const DIGEST = 16;

const FIRST_CAPACITY = 16 * DIGEST;

const digestOf = (receipt: string): string => hash('sha256', receipt, 'binary').slice(0, DIGEST);

/** A set of receipts. A game has one for every move, and as strings they would be the largest part of its growth. */
export class Receipts {
  #digests = Buffer.alloc(FIRST_CAPACITY);
  #used = 0;

  has(receipt: string): boolean {
    return this.#digests.includes(digestOf(receipt), 0, 'binary');
  }

  add(receipt: string): void {
    if (this.#used === this.#digests.length) {
      const larger = Buffer.alloc(2 * this.#used);
      larger.set(this.#digests);
      this.#digests = larger;
    }
    this.#used += this.#digests.write(digestOf(receipt), this.#used, 'binary');
  }
}
