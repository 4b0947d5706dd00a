export type Color = 'black' | 'white';

export type ByColor<T> = Readonly<Record<Color, T>>;

export const COLORS: readonly Color[] = ['black', 'white'];

export function opponent(color: Color): Color {
  return color === 'black' ? 'white' : 'black';
}

export function byColor<T>(valueFor: (color: Color) => T): ByColor<T> {
  return { black: valueFor('black'), white: valueFor('white') };
}

/** The letter that results, SGF and GTP use. */
export function initial(color: Color): 'B' | 'W' {
  return color === 'black' ? 'B' : 'W';
}
