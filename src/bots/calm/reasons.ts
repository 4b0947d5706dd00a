/** Why a calm bot played a move, as it comes back in `Choice.reason`. This file loads no engine. */
export const CALM_REASONS = [
  /** It rescued its stones from atari, by running or by capturing. */
  'save',
  /** It captured stones. */
  'capture',
  /** It joined its stones, or guarded a point where they could be cut. */
  'connect',
  /** The last move threatened to cut, so it connected. */
  'answer-peep',
  /** It gave a weak group more liberties or more room. */
  'defend',
  /** It made eyes for one of its groups. */
  'make-eyes',
  /** It took an empty corner. */
  'corner',
  /** It took an open side. */
  'side',
  /** It chose a good distance from the edge: early on, the third line or higher. */
  'line',
  /** It stretched or jumped out from its own stones. */
  'extend',
  /** It played where there was a lot of room. */
  'open-area',
  /** The stone makes a good shape with those around it. */
  'shape',
  /** It answered close to the last move. */
  'answer',
  /** It closed a gap in the border of its own area. */
  'seal',
  /** It stood in the way of stones that were heading for its area. */
  'block',
  /** It marked out a border that has no wall yet. */
  'fence',
  /** It took a liberty from the opponent's stones. */
  'reduce-liberties',
  /** It left the opponent's stones with one liberty. */
  'atari',
  /** It kept the opponent's stones apart. */
  'cut',
  /** It slid along the edge, under the opponent's stones. */
  'monkey-jump',
  /** It took a point that the opponent's group needs for its eyes. */
  'vital-point',
  /** It played where the two sides' areas meet, to grow its own and shrink the other. */
  'influence',
  /** It played inside an area that the opponent had sketched out. */
  'invade',
  /** It has its share of the board, and passed up a bolder move. */
  'modest',
  /** It knowingly left one or two stones in atari, which the opponent can capture now. */
  'gift',
  /** It tried out a few moves, and this one turned out better than its first thought. */
  'read-ahead',
  /** Nothing big was left, so it played one of the last points before the count. */
  'tidy',
] as const;

export type CalmReason = (typeof CALM_REASONS)[number];

export function isCalmReason(code: string | undefined): code is CalmReason {
  return (CALM_REASONS as readonly (string | undefined)[]).includes(code);
}
