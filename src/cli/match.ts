import { constants } from 'node:os';
import { entryOf, sgfOfGame } from '../arena/entry.ts';
import { MatchFolder, makeNewFolder, seedKeptIn } from '../arena/folder.ts';
import { introduce, playMatch, type Venue } from '../arena/match.ts';
import { fixturesOf, type Plan } from '../arena/plan.ts';
import { type Introduction, sprtState, standingsOf } from '../arena/standings.ts';
import { plural, warningsOn } from '../arena/wording.ts';
import { freshSeed } from '../bots/fresh-seed.ts';
import { BOT_IDS } from '../bots/ids.ts';
import { SECOND } from '../rules/clock.ts';
import { ok } from '../rules/result.ts';
import { BAD_USAGE, fail, warn } from './exit.ts';
import { systemCause } from './input.ts';
import { MAX_GAMES, type MatchOptions, USUAL } from './match-options.ts';
import { planOf, readOpenings } from './match-plan.ts';
import { entrantsOf, runnerFor } from './match-players.ts';
import { describeStandings, showProgress } from './match-report.ts';
import { whyHandicapMisfits } from './options.ts';
import { Thread } from './threads.ts';

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Match {
  readonly plan: Plan;
  readonly rounds: number;
  readonly options: MatchOptions;
  readonly venue: Venue;
  /** Ends the match. Its reason is a signal's name if that is an interruption. */
  readonly stop: AbortController;
}

export async function runMatch(texts: readonly string[], options: MatchOptions): Promise<void> {
  const { sprt, games: rounds = sprt ? USUAL.sprtGames : USUAL.games, out } = options;
  const players = entrantsOf(texts, options);
  if (!players.ok) return fail(players.error, BAD_USAGE);
  const openings =
    options.openings === undefined ? ok([]) : await readOpenings(options.openings, options.size);
  if (!openings.ok) return fail(openings.error);

  try {
    const seed = options.seed ?? (out === undefined ? undefined : seedKeptIn(out)) ?? freshSeed();
    const plan = planOf(players.value, openings.value, options, seed);
    const misuse = whyUnplayable(plan, rounds, options);
    if (misuse) return fail(misuse, BAD_USAGE);
    await hold(prepare(plan, rounds, options));
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    fail(
      `Cannot keep the match in ${out ?? 'this folder'}: ${systemCause(error)}. Games that were saved are not lost.`,
    );
  }
}

function whyUnplayable({ players, terms }: Plan, rounds: number, options: MatchOptions): string | null {
  if (options.sprt && players.length > 2) return '--sprt is for a match of two players.';
  if (options.blind && !terms.frisbee) return '--blind is for a match with --frisbee.';
  if ((rounds * players.length * (players.length - 1)) / 2 > MAX_GAMES) {
    return `A match may have up to ${MAX_GAMES.toLocaleString('en')} games in all.`;
  }
  return whyHandicapMisfits(terms.size, options.handicap);
}

function prepare(plan: Plan, rounds: number, options: MatchOptions): Match {
  const stop = new AbortController();
  // A second signal finds no listener and ends the process at once; the engines are reaped all the same.
  for (const signal of INTERRUPTIONS) process.once(signal, () => stop.abort(signal));
  const referee = new Thread();
  const venue: Venue = {
    runnerFor: (player) => runnerFor(player, options.verbose ?? false),
    examine: (record) => referee.run('examine', record),
    parallel: options.parallel,
    timeout: options.timeout * SECOND,
    signal: stop.signal,
  };
  return { plan, rounds, options, venue, stop };
}

async function hold(match: Match): Promise<void> {
  const { plan, venue, stop } = match;
  const introductions = await introduce(plan, venue);
  if (stop.signal.aborted) return exitAsInterrupted(stop.signal.reason);
  if (!introductions.ok) {
    const isUnknown = introductions.error.endsWith('no such file or directory.');
    return fail(
      introductions.error + (isUnknown ? ` A player is a GTP command or one of ${BOT_IDS.join(', ')}.` : ''),
    );
  }
  const out =
    match.options.out ?? makeNewFolder(`match-${localTime().replace(' ', '-').replaceAll(':', '')}`);
  const folder = await MatchFolder.open(out, plan);
  if (!folder.ok) return fail(`${out}: ${folder.error}`);
  try {
    await playRemaining(match, folder.value);
    report(match, introductions.value, folder.value);
  } finally {
    folder.value.close();
  }
}

async function playRemaining(
  { plan, rounds, options, venue, stop }: Match,
  folder: MatchFolder,
): Promise<void> {
  const { entries } = folder;
  const isDecided = (): boolean =>
    !!options.sprt && sprtState(plan.players[0].name, entries, options.sprt).accepted !== null;
  const played = new Set(entries.map(({ number }) => number));
  const remaining = isDecided() ? [] : fixturesOf(plan, rounds).filter(({ number }) => !played.has(number));
  if (played.size > 0)
    console.error(
      `${folder.path} holds ${plural(played.size, 'game')} of this match; ${remaining.length} to go.`,
    );
  else console.error(`Saving the games in ${folder.path}.`);

  const progress = showProgress(plan, played.size + remaining.length, entries, !options.verbose);
  try {
    await playMatch(plan, remaining, venue, (fixture, game) => {
      const entry = entryOf(fixture, game);
      folder.add(entry, sgfOfGame(plan, entry, game, localTime().slice(0, 10)));
      progress.advance(entries);
      if (isDecided()) stop.abort('decided');
    });
  } finally {
    progress.stop();
  }
}

function report({ plan, options, stop }: Match, introductions: Introduction[], folder: MatchFolder): void {
  const standings = standingsOf(plan, introductions, folder.entries, options.sprt);
  folder.publish(standings);
  console.error();
  console.log(options.json ? JSON.stringify(standings) : describeStandings(standings));
  for (const warning of warningsOn(standings)) warn(warning);
  if (INTERRUPTIONS.includes(stop.signal.reason)) {
    console.error(`Interrupted. To go on, run the same command with --out ${folder.path}`);
    exitAsInterrupted(stop.signal.reason);
  } else {
    console.error(`The games, and results.json, .csv and .html, are in ${folder.path}.`);
  }
}

function exitAsInterrupted(signal: (typeof INTERRUPTIONS)[number]): void {
  process.exitCode = 128 + constants.signals[signal];
}

/** As `2030-01-31 23:59:59`, which is how Sweden writes it. */
function localTime(): string {
  return new Date().toLocaleString('sv-SE');
}
