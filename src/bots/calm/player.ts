import { toPoint } from '../../engine/grid.ts';
import { Random } from '../../engine/random.ts';
import type { Point } from '../../rules/point.ts';
import { type Position, play } from '../../rules/position.ts';
import type { BotSettings, Choice } from '../bot.ts';
import { Budget } from '../budget.ts';
import type { Player, ProposalOptions } from '../passing.ts';
import { explain } from './explain.ts';
import { giftsIn, takesBack } from './gift.ts';
import type { Level } from './levels.ts';
import { type Opinion, opinionOf } from './opinion.ts';
import { readAhead } from './read-ahead.ts';
import type { CalmReason } from './reasons.ts';
import { Scene } from './scene.ts';
import { isFiller, isSenseless, looksOver } from './sense.ts';
import { type Spot, spotAt } from './spot.ts';

/** Among moves that score within this of each other the choice is a matter of mood, so that games differ. */
const WHIM = 0.5;
/** A move that scores this much less than the best is not worth reading. */
const SHORTLIST_SPREAD = 4;

interface CalmChoice extends Choice {
  readonly reason?: CalmReason;
}

/** Plays the move that a level's rules like best. It never looks at the score, and never resigns. */
export class CalmPlayer implements Player {
  private readonly level: Level;
  private readonly settings: BotSettings;
  private readonly random: Random;

  constructor(level: Level, settings: BotSettings) {
    this.level = level;
    this.settings = settings;
    this.random = new Random(settings.seed);
  }

  propose(position: Position, options: ProposalOptions): CalmChoice {
    const scene = new Scene(position, this.random);
    return options.only ? this.chooseChore(scene, options.only) : this.chooseFreely(position, scene, options);
  }

  private chooseChore(scene: Scene, chores: readonly Point[]): CalmChoice {
    const spots = chores.map((point) => spotAt(scene, scene.board.vertices[point]));
    const sensible = spots.filter((spot) => !isSenseless(scene, spot));
    const ranked = this.rank(scene, sensible.length > 0 ? sensible : spots);
    return {
      move: pointOf(scene, ranked[0]),
      reason: isFiller(scene, ranked[0].spot) ? 'tidy' : explain(ranked),
    };
  }

  private chooseFreely(position: Position, scene: Scene, options: ProposalOptions): CalmChoice {
    const { board, side } = scene;
    const spots = [...board.vertices]
      .filter((vertex) => board.isLegal(vertex, side))
      .map((vertex) => spotAt(scene, vertex))
      .filter((spot) => !isSenseless(scene, spot) && !isFiller(scene, spot));
    const all = looksOver(scene, spots) ? [] : this.rank(scene, spots);
    // The fast board knows only simple ko. Asking the rules is slow, so only the moves that matter are asked about.
    while (all.length > 0 && !play(position, pointOf(scene, all[0])).ok) all.shift();
    if (all.length === 0) return { move: 'pass' };

    const gifts = giftsIn(scene, this.level.gifts, this.settings.seed);
    if (takesBack(scene, all[0].spot, gifts)) {
      const instead = all.find(
        (opinion) => !takesBack(scene, opinion.spot, gifts) && play(position, pointOf(scene, opinion)).ok,
      );
      if (instead) return { move: pointOf(scene, instead), reason: 'gift' };
    }
    return (
      this.secondThought(position, scene, all, options) ?? {
        move: pointOf(scene, all[0]),
        reason: explain(all),
      }
    );
  }

  /** Best first. */
  private rank(scene: Scene, spots: readonly Spot[]): Opinion[] {
    return spots
      .map((spot) => opinionOf(scene, spot, this.level))
      .map((opinion) => ({ ...opinion, score: opinion.score + WHIM * this.random.fraction() }))
      .sort((a, b) => b.score - a.score);
  }

  /** A move that turns out better than the first of `ranked`, if the level reads and finds one. */
  private secondThought(
    position: Position,
    scene: Scene,
    ranked: readonly Opinion[],
    options: ProposalOptions,
  ): CalmChoice | null {
    const { reads } = this.level;
    if (!reads) return null;
    const shortlist = ranked
      .slice(0, reads.moves)
      .filter(({ score }) => score > ranked[0].score - SHORTLIST_SPREAD)
      .filter((opinion) => play(position, pointOf(scene, opinion)).ok);
    if (shortlist.length < 2) return null;
    const budget = new Budget(
      position,
      { ...this.settings, seconds: undefined, playouts: reads.playouts },
      options,
    );
    const best = readAhead(scene, shortlist, budget, this.random);
    return best === ranked[0] ? null : { move: pointOf(scene, best), reason: 'read-ahead' };
  }
}

function pointOf({ board }: Scene, { spot }: Opinion): Point {
  return toPoint(board.size, spot.vertex);
}
