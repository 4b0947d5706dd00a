// SHA-256 as in FIPS 180-4. Browsers offer theirs only in a secure context, and never synchronously.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((candidate) => {
  for (let divisor = 2; divisor * divisor <= candidate; divisor++)
    if (candidate % divisor === 0) return false;
  return true;
});

const fractionBits = (value: number): number => ((value % 1) * 2 ** 32) | 0;
const FIRST_STATE = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));
const BLOCK_BYTES = 64;

const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

/** The hash of a text's UTF-8 bytes, in 64 hexadecimal digits. */
export function sha256(text: string): string {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  const message = new DataView(padded.buffer);
  message.setBigUint64(padded.length - 8, BigInt(bytes.length * 8));

  let state = FIRST_STATE;
  for (let start = 0; start < padded.length; start += BLOCK_BYTES)
    state = compress(state, scheduleOf(message, start));
  return state.map((word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

function scheduleOf(message: DataView, start: number): number[] {
  const words = Array.from({ length: 16 }, (_, index) => message.getInt32(start + 4 * index));
  for (let index = 16; index < ROUND_CONSTANTS.length; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const farMix = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const nearMix = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words.push((words[index - 16] + farMix + words[index - 7] + nearMix) | 0);
  }
  return words;
}

function compress(state: readonly number[], schedule: readonly number[]): number[] {
  let [a, b, c, d, e, f, g, h] = state;
  for (const [round, word] of schedule.entries()) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + ROUND_CONSTANTS[round] + word;
    const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + state[index]) | 0);
}
