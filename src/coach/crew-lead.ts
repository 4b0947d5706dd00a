// A bot as lead: what it thinks of after its first choice, and how it takes a veto.
import type { Bot, Choice, TurnOptions } from '../bots/bot.ts';
import { CALM_IDS, LEVELS } from '../bots/calm/levels.ts';
import type { Analysis } from '../engine/search/analysis.ts';
import type { Move } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import { Scales } from './crew-scales.ts';

type Idea = Choice & { readonly move: Move };

/** A player could find the first few choices of the bot of their level. */
const IDEAS_WITHIN_REACH = 5;
const SECOND_LOOK_VISITS = 10;

/** What a bot would think of, one after another, besides the moves that it is to avoid. */
export async function ideasOf(bot: Bot, position: Position, options: TurnOptions): Promise<Idea[]> {
  const ideas: Idea[] = [];
  while (ideas.length < IDEAS_WITHIN_REACH) {
    const avoid = [...(options.avoid ?? []), ...ideas.map(({ move }) => move)];
    const { move, reason } = await bot.choose(position, { ...options, avoid });
    if (move === 'resign' || avoid.includes(move)) break;
    ideas.push({ move, reason });
  }
  return ideas;
}

/**
 * The move of the bot named `id` after a veto of what it is to avoid. A calm level that plays at first sight
 * stops for once to weigh its next few ideas, as a person would. Other bots have weighed theirs already.
 */
export async function afterVeto(
  bot: Bot,
  id: string,
  position: Position,
  options: TurnOptions,
  analysis: Analysis,
): Promise<Choice> {
  const playsAtSight = CALM_IDS.some((level) => level === id && !LEVELS[level].reads);
  const ideas = playsAtSight ? await ideasOf(bot, position, options) : [];
  if (ideas.length === 0) return bot.choose(position, options);
  const [best] = new Scales(
    position,
    analysis,
    analysis.workFor(SECOND_LOOK_VISITS, position.board.size),
  ).rank(ideas.map(({ move }) => move));
  return ideas.find(({ move }) => move === best) ?? ideas[0];
}
