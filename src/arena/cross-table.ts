import { fileOf, remarksOn } from './entry.ts';
import type { Standing, Standings } from './standings.ts';
import { gamesIn, pointsIn, type Tally } from './statistics.ts';
import {
  describeSettings,
  describeSprt,
  formatElo,
  formatInterval,
  formatShare,
  formatTally,
  ranked,
  warningsOn,
} from './wording.ts';

/** A player's record against each player, in the order of rank, with null against itself. */
export function crossRow(standings: Standings, player: Standing): (Tally | null)[] {
  return ranked(standings).map((other) =>
    other === player ? null : player.against[standings.players.indexOf(other)],
  );
}

/** Each opponent's column holds the points scored against it, as a plain number: "3-0-1" would become a date. */
export function crossTableCsv(standings: Standings): string {
  const players = ranked(standings);
  const elo = (value?: number): number | null =>
    value !== undefined && Number.isFinite(value) ? Math.round(value) : null;
  const header = [
    'player',
    'engine',
    'games',
    'wins',
    'draws',
    'losses',
    'points',
    'elo',
    'elo_low',
    'elo_high',
  ];
  const rows = players.map((player) => [
    player.name,
    player.engine,
    ...[gamesIn(player), player.wins, player.draws, player.losses, pointsIn(player)],
    ...[player.rating?.elo, player.rating?.low, player.rating?.high].map(elo),
    ...crossRow(standings, player).map((tally) => tally && pointsIn(tally)),
  ]);
  return [[...header, ...players.map(({ name }) => `vs ${name}`)], ...rows]
    .map((row) => `${row.map(csvCell).join(',')}\r\n`)
    .join('');
}

function csvCell(value: string | number | null): string {
  if (typeof value !== 'string') return String(value ?? '');
  // A spreadsheet would run text that starts like a formula.
  const text = /^\s*[=+\-@]/.test(value) ? `'${value}` : value;
  return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Text that is markup already. Whatever else goes into `html` is escaped. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Content = string | number | Markup | readonly Content[];

function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  const render = (content: Content): string => {
    if (content instanceof Markup) return content.text;
    if (typeof content === 'object') return content.map(render).join('');
    return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  };
  return new Markup(String.raw({ raw: parts }, ...contents.map(render)));
}

const STYLE = new Markup(`
:root { color-scheme: light dark; font: 16px/1.45 system-ui, sans-serif; }
body { max-width: 64rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.5rem; overflow-wrap: anywhere; }
h2 { font-size: 1.15rem; margin-top: 2rem; }
p { margin: 0.3rem 0; }
section { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35rem 0.7rem; border-bottom: 1px solid #8885; text-align: right; white-space: nowrap; }
.text { text-align: left; }
.remarks { text-align: left; white-space: normal; min-width: 18rem; }
small { display: block; font-weight: normal; opacity: 0.8; }
.ahead { background: #2a94; }
.behind { background: #e634; }
.warning { border-left: 4px solid #d90; padding-left: 0.6rem; }`);

/** One page with no script and nothing to fetch. Its links lead to the games beside it. */
export function crossTableHtml(standings: Standings): string {
  const { players, sprt, games } = standings;
  const title =
    players.length === 2
      ? players.map(({ name }) => name).join(' against ')
      : `Round robin of ${players.length}`;
  const heads = (...titles: string[]): Markup[] => titles.map((text) => html`<th scope="col">${text}</th>`);
  const gameRows = games.map(
    (game) => html`
<tr><td><a href="${fileOf(game)}">${game.number}</a><td class="text">${game.black.name}<td class="text">${game.white.name}
<td>${game.result}<td>${game.moves}<td class="remarks">${remarksOn(game).join(' ')}`,
  );
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
${describeSettings(standings).map((line) => html`<p>${line}</p>`)}
<section tabindex="0" aria-label="Cross table"><table>
<tr><th scope="col" class="text">Player</th>${heads('Elo', '95% interval', 'Score', ...ranked(standings).map(({ name }) => name))}
${ranked(standings).map((player) => playerRow(standings, player))}
</table></section>
<p>Records are wins-draws-losses, from the side of the row's player. Elo is the lead over ${players.length === 2 ? 'the other player' : 'the mean of all'}.</p>
${sprt ? html`<p>${describeSprt(players[0].name, sprt)}</p>` : ''}
${warningsOn(standings).map((line) => html`<p class="warning">${line}</p>`)}
<h2>Games</h2>
<section tabindex="0" aria-label="Games"><table>
<tr>${heads('Game')}<th scope="col" class="text">Black<th scope="col" class="text">White${heads('Result', 'Moves')}<th scope="col" class="text">Remarks${gameRows}
</table></section>
</main>
</html>
`.text;
}

function playerRow(standings: Standings, player: Standing): Markup {
  const { name, engine, rating } = player;
  const cells = crossRow(standings, player).map((tally) => {
    if (!tally) return html`<td>`;
    const tone = ['behind', 'level', 'ahead'][Math.sign(tally.wins - tally.losses) + 1];
    return html`<td class="${tone}">${formatTally(tally)}`;
  });
  return html`
<tr><th scope="row" class="text">${name}<small>${engine}</small><td>${rating ? formatElo(rating.elo) : ''}
<td>${rating ? formatInterval(rating) : ''}<td>${formatShare(player)}<small>${formatTally(player)}</small>${cells}`;
}
