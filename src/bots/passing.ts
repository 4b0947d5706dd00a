import { choresOf } from '../referee/chores.ts';
import { examine } from '../referee/examine.ts';
import { count } from '../rules/count.ts';
import { epsOf, isDeliberatePass } from '../rules/frisbee.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Bot, Choice, TurnOptions } from './bot.ts';

export interface ProposalOptions extends TurnOptions {
  /** Legal points, at least one. When they are given, the answer must be one of them, or aim for one. */
  readonly only?: readonly Point[];
  /** The time that this turn has already taken. */
  readonly secondsUsed?: number;
}

/** A way of choosing moves. It proposes a pass when it sees nothing worth playing; the policy decides. */
export interface Player {
  propose(position: Position, options: ProposalOptions): Choice | Promise<Choice>;
  /** A player that reads ahead may find a defence or a trick that the referee's findings do not list. */
  readonly readsAhead?: boolean;
}

const PASS: Choice = { move: 'pass' };

/** What the referee may take over a hard position: a second on 9x9. */
const REFEREE_SECONDS_PER_POINT = 1 / 81;

/**
 * The passing policy of every bot. It asks the referee only when the player wants to pass or the opponent
 * has: if nothing is left to do the bot passes, and otherwise the player picks one of the things left.
 * Capture Go is not won by the count, so there the player's word stands.
 */
export function withPassingPolicy(player: Player, now = (): number => performance.now()): Bot {
  return {
    async choose(position: Position, options: TurnOptions = {}): Promise<Choice> {
      const started = now();
      const propose = async (only?: readonly Point[]): Promise<Choice> =>
        player.propose(position, { ...options, only, secondsUsed: (now() - started) / 1000 });
      if (position.terms.captureGo || isShortOfTime(position, options)) return propose();

      const opponentPassed = isDeliberatePass(position.last) && position.last?.color !== position.toPlay;
      const isOver = (): boolean => choresOf(position, options).length === 0;
      if (!opponentPassed || (player.readsAhead && !(isOver() && isAhead(position)))) {
        const choice = await propose();
        // A game that only needs counting ends better by the count.
        if (choice.move === 'resign' && opponentPassed && isOver()) return PASS;
        if (choice.move !== 'pass') return choice;
      }
      const chores = choresOf(position, options);
      const others = epsOf(position) > 0 ? chores : chores.filter((point) => !options.avoid?.includes(point));
      return chores.length > 0 ? propose(others.length > 0 ? others : chores) : PASS;
    },
  };
}

/** With the flag about to fall, a player passes on its own judgement: the referee cannot be hurried. */
export function isShortOfTime({ board }: Position, { timeLeft, captureDead }: TurnOptions): boolean {
  return (
    !captureDead && timeLeft !== undefined && timeLeft.limit < REFEREE_SECONDS_PER_POINT * board.cells.length
  );
}

function isAhead(position: Position): boolean {
  return count(position, examine(position).dead).winner === position.toPlay;
}
