// AssemblyScript. What is declared here stands in for the TypeScript or JavaScript of the same name.

type Side = i32;
type Fraction = f64;

const SMALLEST_FRACTION: f64 = 1.0 / f64(1 << 30);

class Size {
  constructor(
    public width: i32,
    public height: i32,
  ) {}
}

/** A typed array that is nothing but its address: it has no length and checks no bounds. */
@unmanaged
@final
class Entries<T> {
  constructor(length: i32) {
    return changetype<Entries<T>>(heap.alloc(length * sizeof<T>()));
  }

  @inline
  @operator('[]')
  get(index: i32): i32 {
    return i32(load<T>(changetype<usize>(this) + (index << alignof<T>())));
  }

  @inline
  @operator('[]=')
  set(index: i32, value: i32): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), value);
  }

  fill(value: i32, start: i32, end: i32): void {
    for (let index = start; index < end; index++) this[index] = value;
  }
}

type Uint8Array = Entries<u8>;
type Int16Array = Entries<i16>;
type Int32Array = Entries<i32>;

@final
class Block {
  readonly start: usize;
  private readonly size: usize;
  private used: usize = 0;

  constructor(words: i32, shorts: i32) {
    this.size = 4 * words + 2 * shorts;
    this.start = heap.alloc(this.size);
  }

  words(length: i32): Int32Array {
    return changetype<Int32Array>(this.carve(4 * length));
  }

  shorts(length: i32): Int16Array {
    return changetype<Int16Array>(this.carve(2 * length));
  }

  copyFrom(source: Block): void {
    memory.copy(this.start, source.start, this.size);
  }

  private carve(bytes: i32): usize {
    this.used += bytes;
    return this.start + this.used - bytes;
  }
}

namespace Math {
  @inline
  export function imul(a: i32, b: i32): i32 {
    return a * b;
  }

  @inline
  export function min(a: i32, b: i32): i32 {
    return a < b ? a : b;
  }

  @inline
  export function max(a: i32, b: i32): i32 {
    return a > b ? a : b;
  }

  @inline
  export function clz32(a: i32): i32 {
    return clz(a);
  }

  @inline
  export function sqrt(a: i32): f64 {
    return f64.sqrt(a);
  }
}

@inline
function Number(flag: bool): i32 {
  return i32(flag);
}

/** JavaScript's `(a / b) | 0`, which gives 0 where WebAssembly would trap. */
@inline
function divide(a: i32, b: i32): i32 {
  return b === 0 ? 0 : a / b;
}

/** The caller sets the generator's state before every run. */
function scramble(seed: i32): i32 {
  return seed;
}

// The caller fills these tables.
const SHAPES = new Entries<u16>(1 << 20);
const IN_SMALL_EYE = new Entries<u8>(1 << 16);
const REPLIES = new Entries<i32>(64);
