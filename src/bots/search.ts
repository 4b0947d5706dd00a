import { Random } from '../engine/random.ts';
import { type SearchHelper, withHelpers } from '../engine/search/helper.ts';
import { type Candidate, Search } from '../engine/search/search.ts';
import { type Position, play } from '../rules/position.ts';
import { unwrap } from '../rules/result.ts';
import type { BotSettings, Choice } from './bot.ts';
import { Budget } from './budget.ts';
import type { Player, ProposalOptions } from './passing.ts';
import { territoryIn } from './territory.ts';

/** Simulations between two looks at the clock. */
const BATCH = 8;
/** The tree counts in single precision, which stops being exact soon after this. */
const MOST_VISITS = 4_000_000;
/** The part of the budget for the move itself. The rest is for asking whether a pass would do as well. */
const MAIN_SHARE = 0.92;
/** Choosing among the last chores comes on top of a search that wanted to pass, so it must be brief. */
const CHORE_SHARE = 0.08;
const ENOUGH_TO_JUDGE_A_PASS = 2000;
/** A move inside a territory must be worth this much more than a pass. */
const WORTH_PLAYING = 0.008;
const RESIGN = { winRate: 0.03, value: 0.135, visits: 1000, boardFilled: 0.35 };

export class SearchPlayer implements Player {
  readonly readsAhead = true;
  private readonly settings: BotSettings;
  private readonly random: Random;
  private readonly search: Search;
  private readonly helpers: readonly SearchHelper[];

  constructor(settings: BotSettings) {
    this.settings = settings;
    this.random = new Random(settings.seed);
    this.helpers = settings.playouts === undefined ? (settings.helpers ?? []) : [];
    this.search = new Search(this.random, { shared: this.helpers.length > 0 });
  }

  async propose(position: Position, options: ProposalOptions): Promise<Choice> {
    const budget = new Budget(position, this.settings, options);
    this.search.start(position, options.only);
    const playouts = await this.think(position, budget, options.only ? CHORE_SHARE : MAIN_SHARE);
    const [best] = this.search.candidates();
    if (options.only || best.move === 'pass') return { move: best.move };
    if (this.isHopeless(position, best)) return { move: 'resign' };
    const isIdle =
      territoryIn(position, this.search.ownership)[best.move] &&
      best.value < (await this.valueOfPassing(position, budget, playouts)) + WORTH_PLAYING;
    return { move: isIdle ? 'pass' : best.move };
  }

  /** Searches until `share` of the budget is gone or no other move can catch up. Returns the playouts. */
  private async think(position: Position, budget: Budget, share: number): Promise<number> {
    const { search, helpers, random } = this;
    const inherited = search.visits;
    await withHelpers(helpers, { position, tree: search.tree, random }, async () => {
      for (let batches = 1; ; batches++) {
        search.run(BATCH);
        const done = search.visits - inherited;
        const progress = budget.spent(done) / share;
        if (progress >= 1 || search.visits > MOST_VISITS) return;
        if (batches % 16 === 0 && this.lead() > (done * (1 - progress)) / progress) return;
        await budget.breathe();
      }
    });
    return search.visits - inherited;
  }

  private lead(): number {
    const [best, second] = this.search.candidates();
    return second ? best.visits - second.visits : Number.POSITIVE_INFINITY;
  }

  private isHopeless({ stoneCount, board }: Position, best: Candidate): boolean {
    const { mayResign = true } = this.settings;
    const isLate = stoneCount > RESIGN.boardFilled * board.cells.length;
    return (
      mayResign &&
      isLate &&
      best.visits > RESIGN.visits &&
      best.value < RESIGN.value &&
      this.search.winRate < RESIGN.winRate
    );
  }

  private async valueOfPassing(position: Position, budget: Budget, playouts: number): Promise<number> {
    const reply = new Search(this.random, { nodes: 100_000 });
    reply.start(unwrap(play(position, 'pass')));
    do {
      reply.run(BATCH);
      await budget.breathe();
    } while (budget.spent(playouts + reply.visits) < 1 && reply.visits < ENOUGH_TO_JUDGE_A_PASS);
    return 1 - reply.candidates()[0].value;
  }
}
