import { lazyAnalysis } from '../engine/search/load-analysis.ts';
import { finish } from '../engine/steps.ts';
import { examining } from '../referee/examine.ts';
import { movesLeft } from '../referee/moves-left.ts';
import { opponent } from '../rules/color.ts';
import { count } from '../rules/count.ts';
import { epsOf, isDeliberatePass } from '../rules/frisbee.ts';
import type { Point } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { Bot, BotSettings, Choice, TurnOptions } from './bot.ts';
import type { Strategy } from './strategy.ts';

const PASS: Choice = { move: 'pass' };

/** The share of the points that have stones. */
const BARELY_BEGUN = 0.1;

/** What the referee may take over a hard position: a second on 9x9. */
const REFEREE_SECONDS_PER_POINT = 1 / 81;

/**
 * The passing policy of every bot. It asks the referee only when the strategy wants to pass or the opponent
 * has: if nothing is left to do the bot passes, and otherwise the strategy picks one of the moves left.
 * Capture Go is not won by the count, so there the strategy's word stands.
 */
export function withPassingPolicy(
  strategy: Strategy,
  { now = () => performance.now(), analysis = lazyAnalysis() }: Pick<BotSettings, 'now' | 'analysis'> = {},
): Bot {
  return {
    async choose(position: Position, options: TurnOptions = {}): Promise<Choice> {
      const started = now();
      const propose = async (only?: readonly Point[]): Promise<Choice> =>
        strategy.propose(position, { ...options, analysis, only, secondsUsed: (now() - started) / 1000 });
      if (position.terms.captureGo || isShortOfTime(position, options)) return propose();

      const stillToPlay = async (): Promise<Point[]> =>
        finish(movesLeft(position, await analysis(), options));
      const isOver = async (): Promise<boolean> => (await stillToPlay()).length === 0;
      const isAhead = async (): Promise<boolean> =>
        count(position, finish(examining(position, await analysis())).dead).winner === position.toPlay;
      const opponentPassed = isDeliberatePass(position.last) && position.last?.color !== position.toPlay;
      if (
        !opponentPassed ||
        hasNotBegun(position) ||
        (strategy.readsAhead && !((await isOver()) && (await isAhead())))
      ) {
        const choice = await propose();
        // A game that only needs counting ends better by the count.
        if (choice.move === 'resign' && opponentPassed && (await isOver())) return PASS;
        if (choice.move !== 'pass') return choice;
      }
      const left = await stillToPlay();
      const others = epsOf(position) > 0 ? left : left.filter((point) => !options.avoid?.includes(point));
      return left.length > 0 ? propose(others.length > 0 ? others : left) : PASS;
    },
  };
}

/**
 * By the count, the first stones surround the whole board, so the referee sees nothing left to do. An opponent may
 * well pass there: after missing every throw, or with a komi that no play could change.
 */
function hasNotBegun({ board, stoneCount, toPlay }: Position): boolean {
  return stoneCount < BARELY_BEGUN * board.cells.length && !board.cells.includes(opponent(toPlay));
}

/** With the flag about to fall, a bot passes on its own judgement: half a referee's answer is of no use. */
export function isShortOfTime({ board }: Position, { timeLeft, captureDead }: TurnOptions): boolean {
  return (
    !captureDead && timeLeft !== undefined && timeLeft.limit < REFEREE_SECONDS_PER_POINT * board.cells.length
  );
}
