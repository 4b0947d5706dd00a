import { Command, Option } from 'commander';
import { helpText } from '../messages/cli-help.ts';
import { COLORS } from '../rules/color.ts';
import { MAX_EPS } from '../rules/frisbee.ts';
import { MAX_LINES, MIN_LINES } from '../rules/point.ts';
import { DEFAULT_SECONDS } from '../rules/solution.ts';
import { DEFAULT_GUARD, MAX_GUARD_POINTS } from '../table/crew/seats.ts';
import { withMatchOptions } from './match-options.ts';
import {
  botOption,
  commandWords,
  decimalIn,
  engineOption,
  exampleHelp,
  frisbeeEndingOption,
  frisbeeOption,
  handicapOption,
  playoutsOption,
  rulesOption,
  seedOption,
  timeOption,
  versionNumber,
  wholeNumber,
} from './options.ts';
import { defineServerCommands } from './server-commands.ts';
import { VERSION } from './version.ts';

/** The commands and their options. Each command's code is loaded only when it is run. */
export function defineProgram([first]: readonly string[]): Command {
  const program = new Command('skipstone')
    .description(helpText('program'))
    .version(VERSION)
    .exitOverride()
    .showHelpAfterError(helpText('after-error'))
    .addHelpText('after', exampleHelp('--port 8080'));

  const command = (name: string, summary: string, example: string): Command =>
    program
      // A mistyped command should be named as one, not passed to `serve` as an argument.
      .command(name, { isDefault: name === 'serve' && (first ?? '-').startsWith('-') })
      .description(summary)
      .addHelpText('after', exampleHelp(`${name} ${example}`));

  defineServerCommands(command);

  command('play', helpText('play'), '--size 9 --handicap 3')
    .addOption(botOption().default('calm-3'))
    .addOption(engineOption(helpText('play.engine')).conflicts('bot'))
    .option('--size <n>', helpText('play.size'), wholeNumber(MIN_LINES, MAX_LINES), 9)
    .addOption(handicapOption(helpText('play.handicap')))
    .addOption(rulesOption(helpText('rules-to-play')))
    .addOption(frisbeeOption())
    .addOption(frisbeeEndingOption())
    .addOption(seedOption(helpText('play.seed')))
    .action(async (options) => (await import('./play.ts')).runPlay(options));

  command('gtp', helpText('gtp'), '--bot search --time 2')
    .addOption(botOption().makeOptionMandatory())
    .addOption(seedOption(helpText('gtp.seed')))
    .addOption(timeOption(helpText('gtp.time')))
    .addOption(playoutsOption(helpText('gtp.playouts')))
    .option('--threads <n>', helpText('gtp.threads'), wholeNumber(1, 64), 1)
    .addOption(rulesOption(helpText('rules-to-play')))
    .option('--eps <eps>', helpText('gtp.eps'), decimalIn(0, MAX_EPS))
    .option('--legal-aims', helpText('gtp.legal-aims'))
    .addOption(new Option('--crew <kind>', helpText('gtp.crew')).choices(['guard', 'either-or']))
    .option(
      '--guard-points <n>',
      helpText('gtp.guard-points', { points: DEFAULT_GUARD.points }),
      wholeNumber(1, MAX_GUARD_POINTS),
    )
    .option('--pose-as <version>', helpText('gtp.pose-as'), versionNumber)
    .action(async (options) => (await import('./gtp.ts')).runGtp(options));

  withMatchOptions(
    command('match', helpText('match'), 'calm-6 "gnugo --mode gtp --chinese-rules --level 1" --games 10'),
  ).action(async (players, options) => (await import('./match.ts')).runMatch(players, options));

  command('connect', helpText('connect'), '"https://go.example/#/tournament/abc" --engine "gnugo --mode gtp"')
    .argument('<url>', helpText('connect.url'))
    .requiredOption('--engine <command>', helpText('connect.engine'), commandWords)
    .option('--name <name>', helpText('connect.name'))
    .action(async (url, options) => (await import('./connect.ts')).runConnect(url, options));

  command('score', helpText('score'), 'game.sgf --rules japanese')
    .argument('<file...>', helpText('files'))
    .addOption(rulesOption(helpText('rules-to-count')))
    .option('--json', helpText('json-lines'))
    .action(async (files, options) => (await import('./score.ts')).runScore(files, options));

  command('solve', helpText('solve'), 'problem.sgf --target B2')
    .argument('<file...>', helpText('files'))
    .addOption(timeOption(helpText('solve.time')).default(DEFAULT_SECONDS))
    .option('--target <point>', helpText('solve.target'))
    .option('--json', helpText('json-lines'))
    .action(async (files, options) => (await import('./solve.ts')).runSolve(files, options));

  command('puzzles', helpText('puzzles'), 'games.sgf > puzzles.sgf')
    .argument('<file...>', helpText('files'))
    .option('--json', helpText('puzzles.json'))
    .action(async (files, options) => (await import('./puzzles.ts')).runPuzzles(files, options));

  command('review', helpText('review'), 'game.sgf --for black --sgf annotated.sgf')
    .argument('<file>', helpText('file'))
    .addOption(new Option('--for <color>', helpText('review.for')).choices(COLORS))
    .option('--game <n>', helpText('review.game'), wholeNumber(1, 10_000_000))
    .option('--encoding <name>', helpText('encoding'))
    .addOption(rulesOption(helpText('rules-to-count')))
    .option('--sgf <file>', helpText('review.sgf'))
    .option('--json', helpText('review.json'))
    .option('--katago <command>', helpText('review.katago'), commandWords)
    .action(async (file, options) => (await import('./review.ts')).runReview(file, options));

  command('convert', helpText('convert'), 'old.sgf --encoding shift_jis > new.sgf')
    .argument('<file>', helpText('file'))
    .option('--encoding <name>', helpText('encoding'))
    .option('--json', helpText('convert.json'))
    .action(async (file, options) => (await import('./convert.ts')).runConvert(file, options));

  command('bench', helpText('bench'), '--json')
    .option('--json', helpText('bench.json'), false)
    .action(async (options) => (await import('./bench.ts')).runBench(options));

  return program;
}
