// A game and its people in a few words, for lists and for the waiting room.
import { isBotId } from '../../../bots/ids.ts';
import type { GameSummary, Person } from '../../../protocol/answers.ts';
import { formatRank, MAX_RANK } from '../../../protocol/ranks.ts';
import type { GameSettings } from '../../../protocol/requests.ts';
import { MINUTE, SECOND, type TimeControl } from '../../../rules/clock.ts';
import { COLORS, type Color } from '../../../rules/color.ts';
import { COLOR_NAMES, some } from '../../words/app.ts';
import { BOTS } from '../../words/bots.ts';
import { RULES_TITLES, sizeInWords } from '../../words/setup.ts';

export function whenInWords(time: number): string {
  return new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
}

export function rankOf({ rank, provisional }: Person): string {
  return `${formatRank(rank)}${provisional ? '?' : ''}`;
}

/** An id that is not one of ours names an engine of the server's operator. */
export function botInWords(id: string): (typeof BOTS)[keyof typeof BOTS] {
  return isBotId(id)
    ? BOTS[id]
    : { name: id, rank: 'Engine', about: 'An outside program that this server runs.' };
}

export function nameAt({ players, settings, status }: GameSummary, color: Color): string {
  const bot = settings.bots[color];
  if (bot !== undefined) return botInWords(bot).name;
  return players[color]?.name ?? (status === 'waiting' ? 'Free seat' : 'Deleted player');
}

export function rankAt({ players, settings }: GameSummary, color: Color): string | null {
  const [bot, person] = [settings.bots[color], players[color]];
  return bot === undefined ? person && rankOf(person) : botInWords(bot).rank;
}

export function pairingInWords(game: GameSummary): string {
  return COLORS.map((color) => nameAt(game, color)).join(' vs ');
}

export function rangeInWords({ minRank, maxRank }: NonNullable<GameSettings['lobby']>): string {
  if (minRank === 0 && maxRank === MAX_RANK) return 'Any rank';
  return minRank === maxRank
    ? `${formatRank(minRank)} only`
    : `${formatRank(minRank)} to ${formatRank(maxRank)}`;
}

export function handicapInWords(handicap: number): string {
  if (handicap === 0) return 'no handicap';
  return handicap === 1 ? 'Black goes first, without komi' : `${handicap} handicap stones`;
}

function clockInWords(clock: TimeControl): string {
  const span = (time: number): string =>
    time > 0 && time % MINUTE === 0 ? `${time / MINUTE} min` : `${time / SECOND} s`;
  switch (clock.system) {
    case 'none':
      return 'no clock';
    case 'absolute':
      return `${span(clock.main)} each`;
    case 'fischer':
      return `${span(clock.main)} + ${span(clock.increment)} a move`;
    case 'bronstein':
      return `${span(clock.main)}, ${span(clock.delay)} delay`;
    case 'byo-yomi':
      return `${span(clock.main)}, then ${clock.periods}×${span(clock.period)}`;
    case 'canadian':
      return `${span(clock.main)}, then ${some(clock.stones, 'move')} in ${span(clock.period)}`;
  }
}

function frisbeeInWords({ eps }: NonNullable<GameSettings['frisbee']>): string {
  const [black, white] = COLORS.map((color) => `${Math.round(100 * (1 - 4 * eps[color]))}%`);
  return `Frisbee, ${black === white ? black : `Black ${black} and White ${white}`} on target`;
}

export function settingsInWords({ settings }: GameSummary): string {
  const { size, rules, komi, handicap, clock, frisbee, captureGo, crews, rated } = settings;
  return [
    sizeInWords(size),
    rated ? 'rated' : 'unrated',
    captureGo ? 'Capture Go' : `${RULES_TITLES[rules]} rules`,
    handicap === 'auto' ? 'handicap by rank' : handicap > 0 && handicapInWords(handicap),
    komi !== undefined && !captureGo && `komi ${komi}`,
    clock && clockInWords(clock),
    frisbee && frisbeeInWords(frisbee),
    (crews.black || crews.white) && 'crew game',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** From a result as SGF writes it. */
export function resultOf(game: GameSummary, own: Color | null): string {
  const [initial, margin] = (game.result ?? '').split('+');
  const winner = COLORS.find((color) => COLOR_NAMES[color][0] === initial);
  if (!winner) return game.result === '0' ? 'A draw' : 'No result';
  const how: Readonly<Record<string, string>> = {
    R: ' by resignation',
    T: ' on time',
    F: ' by forfeit',
    '': '',
  };
  const who = own ? `You ${own === winner ? 'won' : 'lost'}` : `${nameAt(game, winner)} won`;
  return who + (how[margin] ?? ` by ${some(Number(margin), 'point')}`);
}
