import { loadImitator } from '../../engine/net/load.ts';
import { Random } from '../../engine/random.ts';
import type { Analysis } from '../../engine/search/analysis.ts';
import type { Rank } from '../../ratings/ranks.ts';
import { epsOf } from '../../rules/frisbee.ts';
import { type Move, type Point, pointsAmong } from '../../rules/point.ts';
import { type Position, play, termsFor } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { bestMove } from '../best-move.ts';
import type { BotSettings, Choice } from '../bot.ts';
import { reasonFor } from '../calm/explain.ts';
import { CALM_IDS, LEVELS } from '../calm/levels.ts';
import { CalmStrategy } from '../calm/strategy.ts';
import { describeBot } from '../descriptions.ts';
import { openMoves } from '../open-moves.ts';
import { mayResign } from '../resigning.ts';
import type { ProposalOptions, Strategy } from '../strategy.ts';
import { seesThatItIsOver } from './giving-up.ts';
import { temperOf } from './temper.ts';

/** A move that comes to mind. Its chance goes with e to the power of its appeal. */
interface Idea {
  readonly move: Move;
  readonly appeal: number;
}

/** A move is not thought of at all if it is so many times less likely than the likeliest. That keeps out freak moves. */
const LONGEST_ODDS = 40;
/** People try all kinds of first moves, and none of them costs much. */
const OPENING = { moves: 6, temperature: 1.1 };
const IDEAS_READ = 6;
/** In points. A greater loss counts as this, so that a bot neither seeks blunders nor is proof against them. */
const GREATEST_LOSS = 8;
/** In Frisbee Go the other ideas are worth at most this share of the wanted point. */
const SECOND_BEST = 0.6;

/** Plays what people of its rank play, with about their odds. */
export class RankedStrategy implements Strategy {
  private readonly rank: Rank;
  private readonly settings: BotSettings;
  private readonly random: Random;
  /** For where there is nobody to imitate: in Capture Go, on a tiny board, or without the network. */
  private readonly standIn: Strategy;

  constructor(rank: Rank, settings: BotSettings) {
    this.rank = rank;
    this.settings = settings;
    this.random = new Random(settings.seed);
    const level = CALM_IDS.findLast((id) => describeBot(id).rank <= rank) ?? CALM_IDS[0];
    this.standIn = new CalmStrategy(LEVELS[level], settings);
  }

  async propose(position: Position, options: ProposalOptions): Promise<Choice> {
    const { rank, random } = this;
    const { size } = position.board;
    const analysis = await options.analysis();
    const imitator =
      !position.terms.captureGo && analysis.hasEvaluatorFor(size) ? await loadImitator() : null;
    if (!imitator?.ok) return this.standIn.propose(position, options);
    if (!options.only && mayResign(position, this.settings) && seesThatItIsOver(position, rank, analysis))
      return { move: 'resign' };

    const { imitates, temperature, reading } = temperOf(rank, size);
    const logits = imitator.value.logits(position, imitates, random);
    const isOpening = position.moveNumber < OPENING.moves;
    const seen = ideasAmong(
      movesFor(position, options),
      logits,
      isOpening ? OPENING.temperature : temperature,
    );
    const ideas = reading !== 0 ? read(position, seen, reading, analysis) : seen;
    const wanted = draw(ideas, random);
    if (wanted === 'pass') return { move: wanted };
    const move = epsOf(position) > 0 ? aimAt(wanted, ideas, position, options) : wanted;
    const rivals = pointsAmong(ideas.map((idea) => idea.move));
    return move === wanted ? { move, reason: reasonFor(position, wanted, rivals, random) } : { move };
  }
}

function movesFor(position: Position, { only, avoid = [] }: ProposalOptions): readonly Move[] {
  const moves = only ?? [...openMoves(position), 'pass' as const];
  // With discs, what is to be avoided are aims.
  const others = epsOf(position) > 0 ? moves : moves.filter((move) => !avoid.includes(move));
  return others.length > 0 ? others : moves;
}

/** The likeliest first. */
function ideasAmong(moves: readonly Move[], logits: ReadonlyMap<Move, number>, temperature: number): Idea[] {
  const all = moves
    .map((move) => ({ move, appeal: (logits.get(move) ?? 0) / temperature }))
    .sort((a, b) => b.appeal - a.appeal);
  return all.filter(({ appeal }) => appeal > all[0].appeal - Math.log(LONGEST_ODDS) / temperature);
}

/** It reads only what has come to mind, so it still overlooks what people of its rank do. */
function read(
  position: Position,
  ideas: readonly Idea[],
  reading: number,
  analysis: Analysis,
): readonly Idea[] {
  if (ideas.length < 2) return ideas;
  const shortlist = ideas.slice(0, IDEAS_READ);
  // The network is not shown the real komi, which would colour its view.
  const terms = termsFor(position.board.size);
  const margins = shortlist.map(
    ({ move }) => -analysis.glance({ ...unwrap(play(position, move)), terms }).margin,
  );
  const best = Math.max(...margins);
  return shortlist.map(({ move, appeal }, place) => ({
    move,
    appeal: appeal - reading * Math.min(best - margins[place], GREATEST_LOSS),
  }));
}

/** Each idea's odds beside the most appealing one, which has 1. */
function weightsOf(ideas: readonly Idea[]): number[] {
  const most = Math.max(...ideas.map(({ appeal }) => appeal));
  return ideas.map(({ appeal }) => Math.exp(appeal - most));
}

function draw(ideas: readonly Idea[], random: Random): Move {
  const weights = weightsOf(ideas);
  let left = random.fraction() * weights.reduce((sum, weight) => sum + weight);
  for (const [place, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return ideas[place].move;
  }
  return ideas[0].move;
}

function aimAt(wanted: Point, ideas: readonly Idea[], position: Position, options: ProposalOptions): Move {
  const weights = weightsOf(ideas);
  const values = new Map<Point, number>();
  for (const [place, { move }] of ideas.entries())
    if (move !== 'pass') values.set(move, move === wanted ? 1 : SECOND_BEST * weights[place]);
  return bestMove(position, values, 0, options);
}
