// What a controller has to say so that an engine has a given game. It is pure: `controller.ts` does the saying.
import { pointsWith } from '../rules/board.ts';
import { type Clock, isInOvertime, SECOND, type TimeControl } from '../rules/clock.ts';
import { COLORS, type Color, initial } from '../rules/color.ts';
import { fixedHandicap } from '../rules/handicap.ts';
import { formatMove, type Size } from '../rules/point.ts';
import { history, type Position, type Turn } from '../rules/position.ts';
import type { RulesName } from '../rules/rule-set.ts';

/** The commands that an engine lists. */
export type Vocabulary = ReadonlySet<string>;

export interface Script {
  /** From any state to the board before move 1. */
  readonly setup: readonly string[];
  /** One command for each turn, in the order of play, so that the engine knows of a ko. */
  readonly turns: readonly string[];
}

const EPS_COMMANDS = ['frisbee-epsilon', 'frisbee-probability', 'frisbee-accuracy'];

export function knowsFrisbee(known: Vocabulary): boolean {
  return (
    known.has('frisbee-play') &&
    known.has('frisbee-reg_genmove') &&
    EPS_COMMANDS.some((name) => known.has(name))
  );
}

export function letter(color: Color): string {
  return initial(color).toLowerCase();
}

/** `eps` is what the engine is to reckon with. It must be 0 for one that does not know Frisbee Go. */
export function scriptFor(position: Position, known: Vocabulary, eps: number): Script {
  const { size, rules, komi } = position.terms;
  const positions = history(position);
  return {
    setup: [
      size.width === size.height
        ? `boardsize ${size.width}`
        : `rectangular_boardsize ${size.width} ${size.height}`,
      'clear_board',
      ...rulesCommands(rules, known),
      `komi ${komi}`,
      ...(knowsFrisbee(known) ? [epsCommand(eps, known)] : []),
      ...stoneCommands(positions[0], known),
    ],
    turns: positions.flatMap(({ last }) => (last ? [turnCommand(size, last, eps)] : [])),
  };
}

/** To an engine that is blind to the dice, a miss is a pass. */
export function turnCommand(size: Size, { color, move, missed }: Turn, eps = 0): string {
  const vertex = missed && eps > 0 ? 'skip' : formatMove(size, move);
  return `${eps > 0 ? 'frisbee-play' : 'play'} ${letter(color)} ${vertex}`;
}

/** GTP has no command for the rules, so engines may refuse these. */
export function isOptional(command: string): boolean {
  return /^(kgs-rules|kata-set-rules) /.test(command);
}

function rulesCommands(rules: RulesName, known: Vocabulary): string[] {
  // KataGo's own "chinese" has no superko, but what it takes from kgs-rules has.
  if (rules === 'tromp-taylor' && known.has('kata-set-rules')) return [`kata-set-rules ${rules}`];
  return known.has('kgs-rules') ? [`kgs-rules ${rules.replace('-', '_')}`] : [];
}

function epsCommand(eps: number, known: Vocabulary): string {
  const name = EPS_COMMANDS.find((candidate) => known.has(candidate));
  return `${name} ${name === 'frisbee-epsilon' ? eps : Number((1 - 4 * eps).toFixed(12))}`;
}

function stoneCommands({ board, terms: { size, handicap } }: Position, known: Vocabulary): string[] {
  const black = pointsWith(board, 'black');
  if (handicap >= 2 && black.length === handicap && !board.cells.includes('white')) {
    const fixed = fixedHandicap(size, handicap);
    const isFixed = fixed?.every((point) => black.includes(point));
    const vertices = (fixed && isFixed ? fixed : black).map((point) => formatMove(size, point));
    if (known.has('set_free_handicap')) return [`set_free_handicap ${vertices.join(' ')}`];
    if (isFixed && known.has('fixed_handicap')) return [`fixed_handicap ${handicap}`];
  }
  return COLORS.flatMap((color) =>
    pointsWith(board, color).map((move) => turnCommand(size, { color, move })),
  );
}

/** GTP counts whole seconds. Rounding down never promises time that is not there. */
const whole = (milliseconds: number): number => Math.floor(milliseconds / SECOND);

/** The clock in the best terms that the engine knows. Plain GTP has only Canadian overtime. */
export function timeSettings(control: TimeControl, known: Vocabulary): string {
  if (control.system === 'none') return 'time_settings 0 1 0';
  const main = whole(control.main);
  switch (control.system) {
    case 'absolute':
      return `time_settings ${main} 0 0`;
    case 'fischer':
      // As a period for one stone, the increment would invite the engine to spend its whole bank.
      return known.has('kata-time_settings')
        ? `kata-time_settings fischer ${main} ${whole(control.increment)}`
        : `time_settings ${main} 0 0`;
    case 'bronstein':
      return `time_settings ${main} ${whole(control.delay)} 1`;
    case 'byo-yomi':
      return known.has('kgs-time_settings')
        ? `kgs-time_settings byoyomi ${main} ${whole(control.period)} ${control.periods}`
        : `time_settings ${main} ${whole(control.period)} 1`;
    case 'canadian':
      return `time_settings ${main} ${whole(control.period)} ${control.stones}`;
  }
}

export function timeLeft(color: Color, control: TimeControl, clock: Clock, known: Vocabulary): string {
  const say = (time: number, count: number): string => `time_left ${letter(color)} ${whole(time)} ${count}`;
  if (control.system === 'bronstein' && clock.main === 0) return say(clock.period, 1);
  if (!isInOvertime(control, clock)) return say(clock.main, 0);
  return say(clock.period, control.system === 'canadian' || known.has('kgs-time_settings') ? clock.count : 1);
}
