import type { BotId } from '../../bots/ids.ts';
import type { Pairing } from '../../coach/next-opponent.ts';
import { pointsWith } from '../../rules/board.ts';
import { byColor, type Color } from '../../rules/color.ts';
import { square } from '../../rules/point.ts';
import { type Position, type Terms, termsFor } from '../../rules/position.ts';
import { unwrap } from '../../rules/result.ts';
import { newLog } from '../../table/log.ts';
import { type Setup, setupFor } from '../../table/setup.ts';
import { goTo, type Route } from '../route.ts';
import { newGameId, saveGame } from '../storage/games.ts';
import { botPlayer } from '../words/bots.ts';
import { GAME } from '../words/game.ts';

/** Keeps a new game with a sound setup, and shows it. The game's screen leads back to `from`. */
export async function startGame(setup: Setup, { from }: { from?: Route } = {}): Promise<void> {
  const id = newGameId();
  await saveGame(id, unwrap(newLog(setup, Date.now())), 0);
  goTo({ page: 'game', id, from });
}

/** The seed of a game's bots. It follows from the id, so it needs no storing. */
export function seedOf(id: string): number {
  return Number.parseInt(id.slice(0, 8), 16) || 0;
}

export function suggestedSetup({ bot, handicap }: Pairing): Setup {
  return setupAgainst(bot, termsFor(square(9), { handicap }));
}

export function setupAgainst(bot: BotId, terms: Terms, you: Color = 'black'): Setup {
  return setupFor(
    terms,
    byColor((color) => (color === you ? { name: GAME.you } : botPlayer(bot))),
  );
}

/** A game that goes on from a position. Where prisoners score, those taken so far go into the komi. */
export function setupFrom(position: Position, bot: BotId, you: Color = position.toPlay): Setup {
  const { terms, board, toPlay, prisoners } = position;
  const owed = terms.rules === 'japanese' ? prisoners.white - prisoners.black : 0;
  const opening = { stones: byColor((color) => pointsWith(board, color)), toPlay };
  return { ...setupAgainst(bot, { ...terms, komi: terms.komi + owed }, you), opening };
}

export function reviewOfKept(id: string): Route {
  return { page: 'review', path: ['kept', id] };
}
