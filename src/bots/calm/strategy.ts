import { Random } from '../../engine/random.ts';
import { epsOf } from '../../rules/frisbee.ts';
import type { Point } from '../../rules/point.ts';
import { type Position, play } from '../../rules/position.ts';
import type { BotSettings, Choice } from '../bot.ts';
import { Budget } from '../budget.ts';
import type { ProposalOptions, Strategy } from '../strategy.ts';
import { aimFor } from './aim.ts';
import { isUseful, raceForCapture } from './capture-go.ts';
import { stillWorthPlaying } from './ending.ts';
import { explain } from './explain.ts';
import { giftsIn, takesBack } from './gift.ts';
import type { Level } from './levels.ts';
import { firmUp, isInvasion, isReluctant, isWaitingMove } from './modesty.ts';
import { fancyOf, type Mood, moodIn, SETTLED } from './mood.ts';
import { type Decision, type Opinion, opinionOf } from './opinion.ts';
import { readAhead } from './read-ahead.ts';
import { Scene } from './scene.ts';
import { isFiller, isSenseless, leastSenseless } from './sense.ts';
import { type Spot, spotAt } from './spot.ts';

/** A move that scores this much less than the best is not worth reading. */
const SHORTLIST_SPREAD = 4;
const PASS: Choice = { move: 'pass' };

/** The moves that a level would play, best first, and the one that it settled on. Null for a pass. */
type Thought = { readonly ranked: readonly Opinion[]; readonly decision: Decision } | null;

/** Plays the move that a level's rules like best. It never looks at the score, and never resigns. */
export class CalmStrategy implements Strategy {
  private readonly level: Level;
  private readonly settings: BotSettings;
  private readonly random: Random;

  constructor(level: Level, settings: BotSettings) {
    this.level = level;
    this.settings = settings;
    this.random = new Random(settings.seed);
  }

  async propose(position: Position, options: ProposalOptions): Promise<Choice> {
    const { only, avoid = [] } = options;
    const scene = new Scene(position, this.random);
    const isThrown = epsOf(position) > 0;
    const legal = only ?? legalPointsIn(scene);
    const allowed = isThrown ? legal : legal.filter((point) => !avoid.includes(point));
    const spots = (allowed.length > 0 || !only ? allowed : only).map((point) =>
      spotAt(scene, scene.board.vertices[point]),
    );
    const thought = only
      ? this.thinkOfLastMoves(scene, spots)
      : position.terms.captureGo
        ? this.thinkOfCapture(scene, spots)
        : await this.thinkFreely(scene, spots, options);
    if (!thought) return PASS;
    const { ranked, decision } = thought;
    if (!isThrown) return { move: decision.opinion.point, reason: decision.reason };
    return aimFor(scene, decision, ranked, avoid) ?? aimFor(scene, decision, ranked, []) ?? PASS;
  }

  private thinkOfLastMoves(scene: Scene, spots: readonly Spot[]): Thought {
    const ranked = this.rank(
      scene,
      leastSenseless(scene, spots, (spot) => this.isSensible(scene, spot)),
    );
    const opinion = firmUp(scene, ranked);
    return { ranked, decision: { opinion, reason: explain(scene, opinion, ranked) } };
  }

  private thinkOfCapture(scene: Scene, spots: readonly Spot[]): Thought {
    const all = this.rank(scene, spots);
    const overlooks = giftsIn(scene, this.level.gifts, this.settings.seed).length > 0;
    const decision = raceForCapture(scene, all, this.level, overlooks);
    if (!decision) return null;
    // A stray disc is worth little beside one that wins the game or saves it.
    const isDecisive = scene.chains.some(({ liberties }) => liberties === 1) && !overlooks;
    const others = all.filter((opinion) => opinion !== decision.opinion && isUseful(scene, opinion.spot));
    return { ranked: [decision.opinion, ...(isDecisive ? [] : others)], decision };
  }

  private async thinkFreely(
    scene: Scene,
    spots: readonly Spot[],
    options: ProposalOptions,
  ): Promise<Thought> {
    const sensible = spots.filter((spot) => this.isSensible(scene, spot));
    const worthwhile = sensible.filter((spot) => !isFiller(scene, spot));
    const ideas = this.rank(scene, worthwhile, moodIn(scene, this.level, this.random));
    let ranked = await stillWorthPlaying(scene, ideas, options, this.random);
    if (ranked.length === 0) return null;
    const { modesty } = this.level;
    // A content level would sooner wait than push in, which gives the opponent time to close up.
    if (modesty && isReluctant(scene, ranked[0])) {
      const waiting = spots.filter(
        (spot) => !worthwhile.includes(spot) && isWaitingMove(scene, spot, modesty),
      );
      ranked = [...ranked, ...this.rank(scene, waiting)].sort((a, b) => b.score - a.score);
    }

    const first = firmUp(scene, ranked);
    const gifts = giftsIn(scene, this.level.gifts, this.settings.seed);
    if (takesBack(scene, first.spot, gifts)) {
      const leaving = sensible.filter((spot) => !takesBack(scene, spot, gifts));
      const others = this.rank(scene, leaving);
      if (others.length > 0)
        return { ranked: others, decision: { opinion: firmUp(scene, others), reason: 'gift' } };
    }
    const opinion = this.secondThought(scene, ranked, options) ?? first;
    return {
      ranked,
      decision: { opinion, reason: opinion === first ? explain(scene, first, ranked) : 'read-ahead' },
    };
  }

  private isSensible(scene: Scene, spot: Spot): boolean {
    return !isSenseless(scene, spot) && !(this.level.modesty && isInvasion(scene, spot));
  }

  /** Best first. */
  private rank(scene: Scene, spots: readonly Spot[], mood: Mood = SETTLED): Opinion[] {
    return spots
      .map((spot) => opinionOf(scene, spot, this.level, mood.likes))
      .map((opinion) => ({
        ...opinion,
        score: opinion.score + fancyOf(mood, scene, opinion.spot, this.random),
      }))
      .sort((a, b) => b.score - a.score);
  }

  /** The move of `ranked` that turns out best, if the level reads and there is a choice. */
  private secondThought(scene: Scene, ranked: readonly Opinion[], options: ProposalOptions): Opinion | null {
    const { reads } = this.level;
    if (!reads) return null;
    const shortlist = ranked
      .slice(0, reads.moves)
      .filter(({ score }) => score > ranked[0].score - SHORTLIST_SPREAD);
    if (shortlist.length < 2) return null;
    const settings = { ...this.settings, seconds: undefined, playouts: reads.playouts };
    return readAhead(scene, shortlist, new Budget(scene.position, settings, options), this.random);
  }
}

/** The fast board knows only simple ko, and the rules may allow suicide, so both are asked. */
function legalPointsIn({ board, side, position }: Scene): Point[] {
  return [...board.vertices.keys()].filter(
    (point) => board.isLegal(board.vertices[point], side) && play(position, point).ok,
  );
}
