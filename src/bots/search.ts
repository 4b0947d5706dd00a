import { Random } from '../engine/random.ts';
import { type SearchHelper, withHelpers } from '../engine/search/helper.ts';
import { Search } from '../engine/search/search.ts';
import { discsInPlay } from '../rules/frisbee.ts';
import type { Move } from '../rules/point.ts';
import { type Position, play } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import { RULE_SETS } from '../rules/rule-set.ts';
import type { BotSettings, Choice } from './bot.ts';
import { Budget } from './budget.ts';
import type { Player, ProposalOptions } from './passing.ts';
import { territoryIn } from './territory.ts';

/** Simulations between two looks at the clock. */
const BATCH = 8;
const BATCHES_PER_CHECK = 16;
/** The tree counts in single precision, which stops being exact soon after this. */
const MOST_VISITS = 4_000_000;
/** After this part of the budget it is clear whether the game is lopsided. */
const FIRST_LOOK_SHARE = 0.2;
/** The part of the budget for the move itself. The rest is for asking whether a pass would do as well. */
const MAIN_SHARE = 0.92;
/** Choosing among the last chores comes on top of a search that wanted to pass, so it must be brief. */
const CHORE_SHARE = 0.08;
const ENOUGH_TO_JUDGE_A_PASS = 2000;
/** A move inside a territory must be worth this much more than a pass. */
const WORTH_PLAYING = 0.015;
/** With discs in play and a win rate in this range, a pass would give up a real chance: the opponent may miss. */
const WORTH_A_THROW = { from: 0.03, to: 0.35 };
const RESIGN = { winRate: 0.03, visits: 200, boardFilled: 0.35 };

export class SearchPlayer implements Player {
  readonly readsAhead = true;
  private readonly settings: BotSettings;
  private readonly random: Random;
  private readonly search: Search;
  private readonly helpers: readonly SearchHelper[];
  /** Run on this thread for the current move. */
  private playouts = 0;

  constructor(settings: BotSettings) {
    this.settings = settings;
    this.random = new Random(settings.seed);
    this.helpers = settings.playouts === undefined ? (settings.helpers ?? []) : [];
    this.search = new Search(this.random, { shared: this.helpers.length > 0, dice: true });
  }

  async propose(position: Position, { only, avoid = [], ...options }: ProposalOptions): Promise<Choice> {
    const { search } = this;
    const budget = new Budget(position, this.settings, options);
    this.playouts = 0;
    search.start(position, only);
    search.avoid(avoid);
    await this.think(position, budget, only ? CHORE_SHARE : FIRST_LOOK_SHARE);
    if (only) return { move: search.candidates()[0].move };

    const isHopeless = this.isHopeless(position);
    const par = search.fairPar();
    const isWorthAThrow =
      discsInPlay(position) && search.winRate > WORTH_A_THROW.from && search.winRate < WORTH_A_THROW.to;
    const shunned: readonly Move[] = isWorthAThrow ? [...avoid, 'pass'] : avoid;
    if (par !== 0) search.start(position, undefined, par);
    search.avoid(shunned);
    await this.think(position, budget, MAIN_SHARE);
    if (isHopeless && this.isHopeless(position)) return { move: 'resign' };
    const [{ move, value }] = search.candidates();
    // In a close game a move is not second-guessed if it is free, or if dice would make the guess too rough.
    const isTrusted = par === 0 && (discsInPlay(position) || isSafetyFree(position));
    const isIdle =
      move !== 'pass' &&
      !isTrusted &&
      !shunned.includes('pass') &&
      territoryIn(position, search.ownership)[move] &&
      value < (await this.valueOfPassing(position, budget, par)) + WORTH_PLAYING;
    return { move: isIdle ? 'pass' : move };
  }

  /** Searches until `share` of the budget is gone or no other move can catch up. */
  private think(position: Position, budget: Budget, share: number): Promise<void> {
    const { search, helpers, random } = this;
    const visitsBefore = search.visits;
    const spentBefore = budget.spent(this.playouts);
    return withHelpers(helpers, { position, search, random }, async () => {
      for (let batches = 1; ; batches++) {
        const spent = await this.runBatch(search, budget);
        if (spent >= share || search.visits > MOST_VISITS) return;
        const visitsToCome = ((search.visits - visitsBefore) * (share - spent)) / (spent - spentBefore);
        if (batches % BATCHES_PER_CHECK === 0 && this.lead() > visitsToCome) return;
      }
    });
  }

  /** Returns the share of the budget that is gone. */
  private async runBatch(search: Search, budget: Budget): Promise<number> {
    search.run(BATCH);
    this.playouts += BATCH;
    await budget.breathe();
    return budget.spent(this.playouts);
  }

  private lead(): number {
    const [best, second] = this.search.candidates();
    return second ? best.visits - second.visits : Number.POSITIVE_INFINITY;
  }

  private isHopeless(position: Position): boolean {
    // Playouts leave out stray stones that harm their owner, and one of those can turn the most lopsided game.
    if (discsInPlay(position)) return false;
    const { stoneCount, board } = position;
    const { mayResign = true } = this.settings;
    const { visits, winRate } = this.search;
    const isLate = stoneCount > RESIGN.boardFilled * board.cells.length;
    return mayResign && isLate && visits > RESIGN.visits && winRate < RESIGN.winRate;
  }

  private async valueOfPassing(position: Position, budget: Budget, par: number): Promise<number> {
    const reply = new Search(this.random, { nodes: 100_000, dice: true });
    reply.start(unwrap(play(position, 'pass')), undefined, par);
    let spent = 0;
    while (spent < 1 && reply.visits < ENOUGH_TO_JUDGE_A_PASS) spent = await this.runBatch(reply, budget);
    return 1 - reply.candidates()[0].value;
  }
}

/** Under area counting a stone in one's own territory costs nothing, unless a pass would end the game. */
function isSafetyFree({ terms, last }: Position): boolean {
  return RULE_SETS[terms.rules].counting === 'area' && last?.move !== 'pass';
}
