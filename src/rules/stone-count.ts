import { type ByColor, byColor } from './color.ts';
import type { Count } from './count.ts';

/** The traditional Chinese count. It is in stones, each worth two points of margin. */
export interface StoneCount {
  /** Each player's stones and territory, with half of the shared points. */
  readonly stones: ByColor<number>;
  /** What each must exceed: half the board, moved by half of the komi and compensation. */
  readonly par: ByColor<number>;
  /** Black's stones above par; negative when White wins. */
  readonly margin: number;
}

/** Restates a count that was made by area. */
export function countInStones({ tallies, neutral, territory, margin }: Count): StoneCount {
  const area = byColor((color) =>
    tallies[color].rows.reduce(
      (sum, { kind, points }) => (kind === 'territory' || kind === 'stones' ? sum + points : sum),
      0,
    ),
  );
  const given = (tallies.white.total - area.white) / 2;
  const half = territory.length / 2;
  return {
    stones: byColor((color) => area[color] + neutral.length / 2),
    par: { black: half + given, white: half - given },
    margin: margin / 2,
  };
}

/** A number of stones as it is spoken, `3 3/4` or `1/4`; a decimal if it is no whole number of quarters. */
export function formatStones(stones: number): string {
  if (stones < 0 || !Number.isInteger(stones * 4)) return String(stones);
  const whole = Math.floor(stones);
  const fraction = ['', '1/4', '1/2', '3/4'][(stones - whole) * 4];
  return whole === 0 && fraction ? fraction : `${whole} ${fraction}`.trim();
}
