/** The one kind of number in the playout code that is not a 32-bit integer. */
type Fraction = number;

const SMALLEST_FRACTION = 2 ** -30;

/** A small, fast, seeded generator (xorshift). It is for playouts and bots, never for secrets. */
export class Random {
  /** In a typed array the state stays an unboxed 32-bit integer in every JavaScript engine. */
  readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.state[0] = scramble(seed);
  }

  /** 30 random bits. */
  bits(): number {
    let x = this.state[0];
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    this.state[0] = x;
    return x >>> 2;
  }

  /** A whole number from 0 up to, but not including, a bound of at most 1,024. */
  below(bound: number): number {
    return ((this.bits() >> 10) * bound) >> 20;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): Fraction {
    return this.bits() * SMALLEST_FRACTION;
  }

  pick<T>(items: ArrayLike<T>): T {
    return items[Math.floor(this.fraction() * items.length)];
  }
}

/** Neighbouring seeds would start alike, and zero would never leave zero. */
function scramble(seed: number): number {
  let mixed = Math.imul(seed ^ (seed / 2 ** 32) ^ 0x9e3779b9, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16) || 1;
}
