// What there is to tell of a reviewed game, as codes with values. `messages/remarks.ts` puts it into words.
import { marginFor } from '../../rules/appraisal.ts';
import type { Color } from '../../rules/color.ts';
import type { Move, Point } from '../../rules/point.ts';
import type { Turn } from '../../rules/position.ts';
import { type Group, groupOf, type Purpose, pointsOf, type Theme, themeOf } from '../reasons.ts';
import { type Mistake, momentsOf, type Praise, type Review } from './findings.ts';
import type { Line } from './line.ts';

interface AboutMove {
  /** The moves made before it. */
  readonly after: number;
  readonly color: Color;
  /** What the player meant to play. */
  readonly move: Move;
  /** Whether that was the aim of a throw. */
  readonly isAim: boolean;
  /** The stones or the empty points that the remark is about. */
  readonly points: readonly Point[];
  readonly better?: Move;
  /** In points. */
  readonly loss?: number;
}

/** A move that had a better one. In Capture Go it has no `loss`, since it gave away the game. */
export interface Moment extends AboutMove, Pick<Mistake, 'flaw' | 'purpose' | 'punishment' | 'sequel'> {
  readonly kind: 'mistake';
  readonly better: Move;
  readonly theme: Theme;
  /** When the player's stones were captured in the game, how many they were, and which reason names them. */
  readonly captured: {
    readonly move: number;
    readonly stones: number;
    readonly of: 'flaw' | 'purpose';
  } | null;
}

interface GoodMove extends AboutMove {
  readonly kind: 'praise';
  readonly purpose: Purpose;
}

interface StrayThrow extends AboutMove {
  readonly kind: 'luck';
  readonly turn: Turn;
  readonly loss: number;
}

/** One thing to tell of a game. It is about the position before the move. */
export type Remark = Moment | GoodMove | StrayThrow;

/** A throw must cost this many points to be worth a mention. */
const BAD_LUCK = 6;

/** The moments that mattered most to these players, then what each did well, then the unluckiest throw. */
export function remarksOn(line: Line, review: Review, colors: readonly Color[]): Remark[] {
  return [
    ...momentsOf(review, colors).map((mistake) => onMistake(line, mistake)),
    ...colors.flatMap((color) => (review.praise[color] ? onPraise(line, review.praise[color]) : [])),
    ...(review.progress === 1 ? onLuck(line, review, colors) : []),
  ];
}

function onMistake(line: Line, { loss, ...mistake }: Mistake): Moment {
  const { after, color, flaw, purpose } = mistake;
  const [captured = null] = (['flaw', 'purpose'] as const).flatMap((of) => {
    const group = groupOf(mistake[of]);
    const move = group?.color === color ? captureOf(line, after, group) : null;
    return group && move !== null ? [{ move, stones: group.stones.length, of }] : [];
  });
  return {
    kind: 'mistake',
    ...mistake,
    isAim: line.turns[after].aim !== undefined,
    ...(loss !== null && { loss }),
    theme: themeOf(flaw, purpose),
    captured,
    points: [...new Set([...pointsOf(flaw), ...pointsOf(purpose)])].filter((point) => point !== mistake.move),
  };
}

/** The number of the move that took all the stones off the board, if one did. */
function captureOf({ positions, turns }: Line, after: number, { color, stones }: Group): number | null {
  const gone = positions.findIndex(({ board }, made) => made > after && board.cells[stones[0]] !== color);
  const captured = gone > 0 && turns[gone - 1].color !== color ? positions[gone].last?.captured : undefined;
  return captured && stones.every((stone) => captured.includes(stone)) ? gone : null;
}

function onPraise({ turns }: Line, praise: Praise): GoodMove {
  const isAim = turns[praise.after].aim !== undefined;
  return { kind: 'praise', ...praise, isAim, points: pointsOf(praise.purpose) };
}

/** The stray throw that cost most, leaving out those whose aim was already to blame. */
function onLuck(line: Line, { appraisals, mistakes }: Review, colors: readonly Color[]): StrayThrow[] {
  const [worst] = line.turns
    .map((turn, after) => ({
      turn,
      after,
      loss: Math.round(
        marginFor(turn.color, appraisals[after]) - marginFor(turn.color, appraisals[after + 1]),
      ),
    }))
    .filter(
      ({ turn: { color, missed, aim, move } }) =>
        colors.includes(color) && (missed || (aim ?? move) !== move),
    )
    .filter(({ after, loss }) => loss >= BAD_LUCK && !mistakes.some((mistake) => mistake.after === after))
    .sort((a, b) => b.loss - a.loss);
  if (!worst) return [];
  const { turn, after, loss } = worst;
  const { color, aim, move } = turn;
  return [
    { kind: 'luck', after, color, move: aim ?? move, isAim: aim !== undefined, turn, loss, points: [] },
  ];
}
