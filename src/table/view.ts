import { type Clock, runClock } from '../rules/clock.ts';
import { type ByColor, byColor, COLORS, type Color } from '../rules/color.ts';
import type { DiceProof } from '../rules/dice.ts';
import type { DeadGroup } from '../rules/findings.ts';
import type { Point } from '../rules/point.ts';
import { type GameRecord, recordOf } from '../rules/record.ts';
import { barToCall } from './appeals.ts';
import type { Viewer } from './audience.ts';
import { hasRefereesMarks, mayPlayOn } from './counting.ts';
import { type CrewView, crewView, type Reveal, revealOf, type TeamView, teamView } from './crew/view.ts';
import type { Outcome } from './outcome.ts';
import { passWouldStop } from './play.ts';
import { claimableFrom } from './presence.ts';
import { allowsHints, hasCrew, isStrict, type Setup, stonesToPlace } from './setup.ts';
import { isInPlay, isUnplayed, lastTurnOf, type Table } from './state.ts';
import { clocksAt, nextDeadline } from './timing.ts';

export type { Viewer };

/** What the referee says of the borders. In a rated game, and for a lead, `open` is empty, since it would be a hint. */
export interface Borders {
  readonly unfinished: boolean;
  readonly open: readonly Point[];
}

export interface CountingView extends Borders {
  readonly kind: 'counting';
  /** The marks as they stand. */
  readonly dead: readonly Point[];
  /** What the referee marked, and why. */
  readonly deadGroups: readonly DeadGroup[];
  /** Some stones can be killed only by a ko, which under these rules has to be fought. */
  readonly hangsOnKo?: true;
  /** Whether the marks differ from the referee's. */
  readonly changed: boolean;
  readonly accepted: ByColor<boolean>;
  readonly deferred: ByColor<boolean>;
  /** When the referee's marks become final, if there is such a time. */
  readonly deadline: number | null;
}

export type PhaseView =
  | { readonly kind: 'placing'; readonly stonesLeft: number }
  | { readonly kind: 'playing' | 'examining' | 'playing-out' }
  | CountingView
  | { readonly kind: 'called'; readonly by: Color }
  | { readonly kind: 'over'; readonly outcome: Outcome };

/** What a player may ask for now, beside a move. */
export interface Rights {
  readonly undo: boolean;
  readonly playOn: boolean;
  readonly callReferee: boolean;
}

/** What one person may see of a game, as plain data. Times are the host's. */
export interface TableView {
  readonly setup: Setup;
  /** The number that commands must name. */
  readonly turn: number;
  readonly phase: PhaseView;
  readonly record: GameRecord;
  /** As they stood at `runningSince`, or as they were stopped. See `clocksShown`. */
  readonly clocks: ByColor<Clock>;
  readonly runningSince: number | null;
  readonly paused: boolean;
  /** Whether the pause is the organiser's, which the players cannot end. */
  readonly held: boolean;
  /** Whether a pass now would stop the game. */
  readonly passStops: boolean;
  /** A bot's code for why it made the last move. */
  readonly reason: string | null;
  readonly rights: ByColor<Rights>;
  readonly undoAskedBy: Color | null;
  /** In a slow game, who waits for the other's consent to a pause. */
  readonly pauseAskedBy: Color | null;
  /** A call to the referee that failed during this turn. */
  readonly dismissal: (Borders & { readonly by: Color }) | null;
  readonly goneSince: ByColor<number | null>;
  /** Who has not seen the board since the game was started or resumed. Their clock stands. */
  readonly awaited: ByColor<boolean>;
  /** From when the game may be claimed against the player to move, who is away. */
  readonly claimableFrom: number | null;
  /** Whether one side of an online game has yet to move, so that a claim or a fallen flag would annul it. */
  readonly unplayed: boolean;
  readonly warnedAt: number | null;
  readonly rulings: Table['rulings'];
  /** Null without Frisbee. */
  readonly dice: DiceProof | null;
  /** For a lead and their crew. */
  readonly team: TeamView | null;
  /** For a crew. */
  readonly crew: CrewView | null;
  /** For everyone, once a crew game is over. */
  readonly reveal: Reveal | null;
}

/** Built field by field, so that nothing new in the table is shown until it is named here. */
export function viewFor(table: Table, viewer: Viewer): TableView {
  const { setup, moment, thought, dismissal, dice } = table;
  const showsHints = seesHints(setup, viewer);
  const borders = (open: readonly Point[]): Borders => ({
    unfinished: open.length > 0,
    open: showsHints ? open : [],
  });
  return {
    setup,
    turn: table.turn,
    phase: phaseView(table, borders),
    record: recordOf(moment.position),
    clocks: clocksAt(table, thought.since ?? table.at),
    runningSince: thought.since,
    paused: table.paused,
    held: table.held,
    passStops: passWouldStop(table),
    reason: showsHints ? moment.reason : null,
    rights: byColor((color) => rightsOf(table, color)),
    undoAskedBy: table.undoAskedBy,
    pauseAskedBy: table.pauseAskedBy,
    dismissal: dismissal && { by: dismissal.by, ...borders(dismissal.open) },
    goneSince: table.goneSince,
    awaited: table.awaited,
    claimableFrom: claimableFrom(table),
    unplayed: isUnplayed(table),
    warnedAt: table.warnedAt,
    rulings: table.rulings,
    dice: dice && {
      hash: dice.hash,
      seed: table.phase.kind === 'over' ? dice.seed : null,
      takenBack: dice.takenBack,
    },
    team: teamView(table, viewer),
    crew: crewView(table, viewer),
    reveal: revealOf(table, viewer),
  };
}

/** Viewers with the same key have the same view, as both players of most games do. */
export function viewKey(setup: Setup, viewer: Viewer): Viewer | boolean {
  return hasCrew(setup) ? viewer : seesHints(setup, viewer);
}

/** A lead could look at the spectators' view, so it holds no more than a lead's. */
function seesHints(setup: Setup, viewer: Viewer): boolean {
  if (viewer === 'black' || viewer === 'white') return allowsHints(setup, viewer);
  if (viewer === 'spectator') return COLORS.every((color) => allowsHints(setup, color));
  return viewer === 'moderator' || !setup.rated;
}

/** The clocks at a moment of the host's time, with no need of a newer view. */
export function clocksShown({ setup, clocks, runningSince, record }: TableView, now: number): ByColor<Clock> {
  const elapsed = runningSince === null ? 0 : Math.max(0, now - runningSince);
  return { ...clocks, [record.toPlay]: runClock(setup.clock, clocks[record.toPlay], elapsed) };
}

function phaseView(table: Table, borders: (open: readonly Point[]) => Borders): PhaseView {
  const { phase } = table;
  switch (phase.kind) {
    case 'placing':
      return { kind: 'placing', stonesLeft: stonesToPlace(table.setup) - table.moment.position.stoneCount };
    case 'counting':
      return {
        kind: 'counting',
        dead: phase.dead,
        deadGroups: phase.findings.deadGroups,
        ...(phase.findings.toPlayOut && { hangsOnKo: true }),
        changed: !hasRefereesMarks(phase),
        accepted: phase.accepted,
        deferred: phase.deferred,
        deadline: nextDeadline(table),
        ...borders(phase.findings.open),
      };
    case 'called':
      return { kind: 'called', by: phase.by };
    case 'over':
      return { kind: 'over', outcome: phase.outcome };
    default:
      return { kind: phase.kind };
  }
}

function rightsOf(table: Table, color: Color): Rights {
  return {
    undo:
      !isStrict(table.setup) && !hasCrew(table.setup) && isInPlay(table) && lastTurnOf(table, color) !== null,
    playOn: table.phase.kind === 'counting' && mayPlayOn(table, color),
    callReferee: barToCall(table, color) === null,
  };
}
