// A game as it is asked for. Forms, requests and the server's records all hold this shape, and `setupOf` settles it.
import type { TimeControl } from '../rules/clock.ts';
import { type ByColor, byColor } from '../rules/color.ts';
import type { Size } from '../rules/point.ts';
import { type Frisbee, termsFor } from '../rules/position.ts';
import type { RulesName } from '../rules/rule-set.ts';
import type { Crew } from './crew/seats.ts';
import { type Opening, type Setup, setupFor } from './setup.ts';

/** What is left out takes its usual value. `Setup` says what each field means. */
export interface GameOptions {
  readonly size: Size;
  /** Default: `chinese`. */
  readonly rules?: RulesName;
  /** Default: that of the rules, or 0.5 with a handicap. */
  readonly komi?: number;
  /** Black's stones. Default: none. */
  readonly handicap?: number;
  readonly placement?: Setup['placement'];
  readonly opening?: Opening;
  readonly frisbee?: Frisbee;
  readonly captureGo?: boolean;
  /** Default: none, or in a crew game a Bronstein clock. */
  readonly clock?: TimeControl;
  readonly delay?: number;
  readonly calls?: boolean;
  readonly rated?: boolean;
  readonly strict?: boolean;
  readonly hints?: boolean;
  /** The ids of the bots. A colour without one is a person's. */
  readonly bots?: Partial<ByColor<string>>;
  readonly crews?: Partial<ByColor<Crew>>;
}

/** The setup may be faulty: see `faultOf`. A seat that `names` leaves out goes by its bot's id, or by its colour. */
export function setupOf(
  options: GameOptions,
  venue: Setup['venue'],
  names: Partial<ByColor<string>> = {},
): Setup {
  const { placement, opening, clock, delay, calls, rated, strict, hints } = options;
  const players = byColor((color) => {
    const [bot, crew] = [options.bots?.[color], options.crews?.[color]];
    return { name: names[color] ?? bot ?? color, ...given({ bot, crew }) };
  });
  const chosen = given({ venue, placement, opening, clock, delay, calls, rated, strict, hints });
  return setupFor(termsFor(options.size, options), players, chosen);
}

/** An undefined field would hide the usual value. */
function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<Fields>;
}
