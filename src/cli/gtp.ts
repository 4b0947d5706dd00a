import type { Bot } from '../bots/bot.ts';
import { createBot } from '../bots/create.ts';
import { describeBot } from '../bots/descriptions.ts';
import { type BotId, isBotOfKind } from '../bots/ids.ts';
import { serveGtp } from '../gtp/serve-gtp.ts';
import { cliText } from '../messages/cli.ts';
import type { RulesName } from '../rules/rule-set.ts';
import { DEFAULT_GUARD } from '../table/crew/seats.ts';
import { BAD_USAGE, fail } from './exit.ts';
import { VERSION } from './version.ts';

interface GtpOptions {
  readonly bot: BotId;
  readonly seed?: number;
  readonly time?: number;
  readonly playouts?: number;
  readonly threads: number;
  readonly rules?: RulesName;
  readonly eps?: number;
  readonly legalAims?: boolean;
  readonly crew?: 'guard' | 'either-or';
  readonly guardPoints?: number;
  readonly poseAs?: string;
}

export async function runGtp(options: GtpOptions): Promise<void> {
  const { bot, seed, time, playouts, threads, rules, eps, legalAims, crew, poseAs = VERSION } = options;
  if (options.guardPoints !== undefined && crew !== 'guard')
    return fail(cliText('gtp.guard-points-alone'), BAD_USAGE);
  const helpers = threads > 1 ? (await import('./threads.ts')).startHelpers(threads - 1) : [];
  const withCrew = await crewFor(options);
  const { kind } = describeBot(bot);
  await serveGtp({
    name: crew ? `Skipstone ${bot} with ${crew}` : `Skipstone ${bot}`,
    version: poseAs,
    seed,
    rules,
    eps,
    legalAims,
    createBot: (gameSeed) => withCrew(createBot(bot, { seed: gameSeed, seconds: time, playouts, helpers })),
    analysis:
      kind === 'network' || kind === 'playouts' ? { helpers, byPlayouts: kind === 'playouts' } : undefined,
  });
}

async function crewFor({
  bot,
  crew: kind,
  guardPoints: points = DEFAULT_GUARD.points,
}: GtpOptions): Promise<(lead: Bot) => Bot> {
  if (!kind) return (lead) => lead;
  const { teamBot } = await import('../host/team-bot.ts');
  const level = isBotOfKind(bot, 'calm') || isBotOfKind(bot, 'ranked') ? bot : 'calm-6';
  return (lead) => teamBot(lead, kind === 'guard' ? { kind, points, level } : { kind });
}
