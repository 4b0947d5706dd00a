// Why a move is good or bad, as plain data. This file loads no engine: `purpose.ts` and `flaw.ts` find the reasons.
// Whatever a reason says of stones is counted on the board or proven by the solver. The rest is an opinion, and
// is worded as one.
import type { Color } from '../rules/color.ts';
import type { Point } from '../rules/point.ts';
import type { Undoing } from '../rules/solution.ts';

/** One chain, or several that stand or fall together. */
export interface Group {
  readonly color: Color;
  readonly stones: readonly Point[];
}

/** One chain as it stands before the move. */
export interface Subject extends Group {
  readonly liberties: number;
}

/** What a good move does. */
export type Purpose =
  | { readonly kind: 'capture' | 'atari' | 'cut' | 'connect'; readonly chain: Subject }
  /** The chain has one liberty, and more after the move. */
  | { readonly kind: 'rescue'; readonly chain: Subject; readonly libertiesAfter: number }
  /** After the move the group is lost, though its owner moves next. */
  | { readonly kind: 'catch'; readonly group: Group; readonly how: Undoing }
  /** After the move the group cannot be killed. */
  | { readonly kind: 'live'; readonly group: Group }
  /** Empty points that the move walls off. */
  | { readonly kind: 'enclose'; readonly points: readonly Point[] }
  /** Points that the move makes likelier to be the mover's: mostly stones in a `fight`, and otherwise empty ones. */
  | { readonly kind: 'fight' | 'ground'; readonly points: readonly Point[] }
  | { readonly kind: 'pass' };

/** What is plainly wrong with a bad move. A group is named as it stands after the move, unless it is the opponent's. */
export type Flaw =
  /** The move leaves its own chain with one liberty, which the opponent can fill. */
  | { readonly kind: 'self-atari'; readonly group: Group }
  /** The opponent can now take a group that a better move would have kept, beginning `at` a point. */
  | { readonly kind: 'loses'; readonly group: Group; readonly how: Undoing; readonly at: Point }
  /** It adds to a group that is lost all the same. */
  | { readonly kind: 'lost-cause'; readonly group: Group; readonly how: Undoing }
  /** It attacks a group that was lost already. */
  | { readonly kind: 'overkill'; readonly group: Group }
  /** It takes or saves so many stones, while more is at stake elsewhere. */
  | { readonly kind: 'small-capture' | 'small-rescue'; readonly stones: number }
  /** The opponent can play between two chains, or into open ground, or in Capture Go can force a capture. */
  | { readonly kind: 'allows-cut' | 'open-border' | 'allows-capture'; readonly at: Point }
  | { readonly kind: 'filled-eye' | 'own-ground' | 'edge' | 'early-pass' };

/** What there is to learn from a mistake. The first ones can be seen on the board, and are of most use to a beginner. */
export const THEMES = [
  'atari',
  'capture',
  'ladder',
  'trap',
  'cut',
  'eyes',
  'border',
  'fight',
  'size',
] as const;

export type Theme = (typeof THEMES)[number];

const THEME_OF_UNDOING: Readonly<Record<Undoing, Theme>> = {
  capture: 'atari',
  ladder: 'ladder',
  trap: 'trap',
  'no-eyes': 'eyes',
};

const THEME_OF_KIND: Readonly<Record<Exclude<Purpose | Flaw, { how: Undoing }>['kind'], Theme>> = {
  'self-atari': 'atari',
  'allows-capture': 'atari',
  rescue: 'atari',
  atari: 'atari',
  capture: 'capture',
  'allows-cut': 'cut',
  cut: 'cut',
  connect: 'cut',
  live: 'eyes',
  'open-border': 'border',
  'early-pass': 'border',
  enclose: 'border',
  pass: 'border',
  fight: 'fight',
  overkill: 'size',
  'small-capture': 'size',
  'small-rescue': 'size',
  'filled-eye': 'size',
  'own-ground': 'size',
  edge: 'size',
  ground: 'size',
};

/** Stones that the move lost come first. Otherwise it is the plainer of the two reasons. */
export function themeOf(flaw: Flaw | null, purpose: Purpose): Theme {
  const of = (reason: Flaw | Purpose): Theme =>
    'how' in reason ? THEME_OF_UNDOING[reason.how] : THEME_OF_KIND[reason.kind];
  if (!flaw || (flaw.kind === 'lost-cause' && flaw.how !== 'ladder')) return of(purpose);
  return flaw.kind === 'loses' || THEMES.indexOf(of(flaw)) < THEMES.indexOf(of(purpose))
    ? of(flaw)
    : of(purpose);
}

/** The stones that a reason speaks of. */
export function groupOf(reason: Purpose | Flaw | null): Group | null {
  if (reason && 'chain' in reason) return reason.chain;
  return reason && 'group' in reason ? reason.group : null;
}

/** The stones or the area that a reason speaks of. */
export function pointsOf(reason: Purpose | Flaw | null): readonly Point[] {
  return groupOf(reason)?.stones ?? (reason && 'points' in reason ? reason.points : []);
}
