import { expect } from 'vitest';
import { createBot } from '../../src/bots/create.ts';
import { formatMove } from '../../src/rules/point.ts';
import { unwrap } from '../../src/rules/result.ts';
import { replay } from '../../src/table/log.ts';
import { passWouldStop } from '../../src/table/play.ts';
import { Game } from '../../src/table/table.fixtures.ts';
import { PATIENCE, type Tab } from './app.ts';

/** Plays Black with a bot's moves, by touch, and passes once the opponent does. */
export async function playToTheCount(tab: Tab, { prompt = 'Your turn', confirm = 'Confirm' } = {}) {
  const adviser = createBot('calm-4', { seed: 1 });
  const stored = async () => unwrap(replay(await tab.storedLog()));
  await tab.says(prompt);
  for (let table = await stored(); table.phase.kind === 'playing'; table = await stored()) {
    const { position } = table.moment;
    await tab.says(prompt);
    await tab.expectToFit();
    const { move } = passWouldStop(table) ? { move: 'pass' } : await adviser.choose(position);
    if (move === 'pass') await tab.press('Pass');
    else {
      await tab.touch(tab.point(formatMove(position.board.size, move)));
      await tab.press(confirm);
    }
    const isAnswered = ({ turn, phase }) => turn > table.turn + 1 || phase.kind !== 'playing';
    await expect.poll(() => stored().then(isAnswered), { timeout: PATIENCE }).toBe(true);
  }
}

/** The log of a 9x9 game that the bot resigned. Later games have a greater `time`. */
export function wonAgainst(bot: string, time: number) {
  const game = new Game(9, { players: { black: { name: 'Black' }, white: { name: bot, bot } } }, time);
  game.play('E5 C4 D3 G6 F7 G7 G4 C6 D7 C7 B2').send('white', 'resign');
  return game.log;
}
