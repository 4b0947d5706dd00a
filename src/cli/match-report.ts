import { MultiBar, Presets } from 'cli-progress';
import { crossRow } from '../arena/cross-table.ts';
import type { Entry } from '../arena/entry.ts';
import type { Plan } from '../arena/plan.ts';
import { type Standing, type Standings, tallyOf } from '../arena/standings.ts';
import { gamesIn } from '../arena/statistics.ts';
import {
  describeSettings,
  describeSprt,
  formatElo,
  formatInterval,
  formatShare,
  formatTally,
  ranked,
} from '../arena/wording.ts';
import { alignColumns } from './columns.ts';

export interface Progress {
  /** `entries` ends with the game that has just been played. */
  advance(entries: readonly Entry[]): void;
  stop(): void;
}

/** A bar in a terminal, with faults listed above it. Elsewhere, a line for each game. */
export function showProgress(
  { players }: Plan,
  total: number,
  before: readonly Entry[],
  wantsBar: boolean,
): Progress {
  const line = ({ number, black, white, result, reason }: Entry): string =>
    `Game ${number} of ${total}: ${black.name} (B) against ${white.name} (W), ${result}. ${reason ?? ''}`.trimEnd();
  if (!wantsBar || !process.stderr.isTTY) {
    return { advance: (entries) => console.error(line(entries[entries.length - 1])), stop() {} };
  }
  const [{ name }] = players;
  const score = (entries: readonly Entry[]): { score: string } => ({
    score:
      players.length > 2
        ? ''
        : `${name} ${formatTally(tallyOf(entries, (game, color) => game[color].name === name))}`,
  });
  const format = '{bar} {value}/{total} games  {duration_formatted}  {score}';
  const bars = new MultiBar(
    { format, barsize: 24, clearOnComplete: true, forceRedraw: true, linewrap: true },
    Presets.shades_classic,
  );
  const bar = bars.create(total, before.length, score(before));
  return {
    advance(entries) {
      const latest = entries[entries.length - 1];
      if (latest.reason) bars.log(`${line(latest)}\n`);
      bar.update(entries.length, score(entries));
      bars.update();
    },
    stop: () => bars.stop(),
  };
}

export function describeStandings(standings: Standings): string {
  const { players, sprt } = standings;
  const parts = [
    [
      ...players.map(({ name, engine }) => `${name}: ${engine || 'an engine without a name'}`),
      ...describeSettings(standings),
    ].join('\n'),
    players.length === 2 ? duelTable(players) : crossTable(standings),
    [
      players.length === 2
        ? describeLead(players)
        : 'Records are wins-draws-losses. Elo is the lead over the mean of all.',
      sprt && describeSprt(players[0].name, sprt),
    ]
      .filter(Boolean)
      .join('\n'),
  ];
  return parts.join('\n\n');
}

function duelTable(players: readonly Standing[]): string {
  return alignColumns([
    ['', 'Wins', 'Draws', 'Losses', 'Score', 'As Black', 'As White', 's/move'],
    ...players.map((player) => [
      player.name,
      ...[player.wins, player.draws, player.losses].map(String),
      formatShare(player),
      ...[player.asBlack, player.asWhite].map(formatTally),
      player.secondsPerMove.toFixed(2),
    ]),
  ]);
}

function describeLead([first, second]: readonly Standing[]): string {
  const { name, rating } = first;
  if (!rating || gamesIn(first) === 0) return 'No game has a result.';
  const figures = `${name} against ${second.name}: ${formatElo(rating.elo)} Elo, 95% interval ${formatInterval(rating)}.`;
  if (rating.low <= 0 && rating.high >= 0) return `${figures} These games do not tell them apart.`;
  return `${figures} ${rating.low > 0 ? name : second.name} is ahead.`;
}

function crossTable(standings: Standings): string {
  const players = ranked(standings);
  return alignColumns([
    ['', 'Elo', '95% interval', 'Score', ...players.map((_, index) => `vs ${index + 1}`), 's/move'],
    ...players.map((player, index) => [
      `${index + 1} ${player.name}`,
      ...(player.rating ? [formatElo(player.rating.elo), formatInterval(player.rating)] : ['', '']),
      formatShare(player),
      ...crossRow(standings, player).map((tally) => (tally ? formatTally(tally) : '.')),
      player.secondsPerMove.toFixed(2),
    ]),
  ]);
}
