import type { Color } from '../rules/color.ts';

/** Reads one argument of a command. Null is a syntax error. */
export type Reader<T> = (word: string) => T | null;

export const word: Reader<string> = (text) => text;

export const whole: Reader<number> = (text) => (/^\d{1,10}$/.test(text) ? Number(text) : null);

export const decimal: Reader<number> = (text) =>
  /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text)) ? Number(text) : null;

/** GTP asks for whole seconds, but controllers send fractions, and a negative time once a flag has fallen. */
export const seconds: Reader<number> = (text) => {
  const value = decimal(text);
  return value === null ? null : Math.max(0, value);
};

/** A well-formed vertex or `pass`. Whether it is on the board is for the command to say. */
export const vertex: Reader<string> = (text) => (/^(pass|[a-hj-z]\d{1,2})$/i.test(text) ? text : null);

export function oneOf<const T>(choices: Readonly<Record<string, T>>): Reader<T> {
  return (text) => (Object.hasOwn(choices, text.toLowerCase()) ? choices[text.toLowerCase()] : null);
}

export const color: Reader<Color> = oneOf({ b: 'black', black: 'black', w: 'white', white: 'white' });

export type Readers<Values extends unknown[]> = { readonly [Index in keyof Values]: Reader<Values[Index]> };

/** The values of exactly these arguments, or null. */
export function readAll<Values extends unknown[]>(
  readers: Readers<Values>,
  words: readonly string[],
): Values | null {
  if (words.length !== readers.length) return null;
  const values = readers.map((read, index) => read(words[index]));
  return values.includes(null) ? null : (values as Values);
}
