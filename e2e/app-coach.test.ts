import { describe, expect, it } from 'vitest';
import { IN_ATARI, OPEN_BORDER } from '../src/coach/advice.fixtures.ts';
import { LOST_STONES } from '../src/coach/review/review.fixtures.ts';
import { AGAINST_BOT, Game } from '../src/table/table.fixtures.ts';
import { PHONE, useApp } from './support/app.ts';
import { choose, goTo, tap } from './support/doings.ts';
import { CHROMIUM, describeWith } from './support/programs.ts';

describeWith(CHROMIUM, 'the coach', (chromium) => {
  const visit = useApp(chromium);

  async function openStory() {
    const tab = await visit(PHONE);
    await goTo(tab, '#/review');
    await choose(tab, Buffer.from(LOST_STONES));
    await tab.says('Can you find something better for Black?');
    return tab;
  }

  describe('in the story of a game', () => {
    it('answers a wrong try on the board, gives a hint, takes the right move, and shows why', async () => {
      const tab = await openStory();
      await tab.expectAccessible();
      await tab.expectToFit();
      await tap(tab, 'F2');
      await tab.says('That is the move that was played');
      await tap(tab, 'A1');
      await tab.says('White could capture them at E5');
      await tab.point('E5').and(tab.page.getByLabel('white stone')).waitFor();
      await tab.press('Try again');
      await tab.says('Count the liberties');
      await tap(tab, 'E5');
      await tab.says('Yes, E5!');
      await tab.expectAccessible();

      await tab.press('Show me why');
      await tab.point('E5').and(tab.page.getByLabel('white stone')).waitFor();
      await tab.press('And the better move?');
      await tab.point('E5').and(tab.page.getByLabel('black stone')).waitFor();
      await tab.press('Back');
      await tab.follow('Lesson: Atari');
      await tab.shows('Task 1 of');
    });

    it('is one tap from the graph, and back', async () => {
      const tab = await openStory();
      await tab.press('Graph and free study');
      await tab.says('Move 1: Black’s F2 lost about');
      await tab.press('Last move');
      await tab.press('Try the moments');
      await tab.says('Can you find something better');
    });
  });

  describe('during a game', () => {
    it('says who is ahead, and what a pass or an early count would lose', async () => {
      const tab = await visit(PHONE);
      await tab.openGame(new Game(OPEN_BORDER, { komi: 0.5 }).log);
      await tab.press('Who is ahead?');
      await tab.says(/Black looks .* ahead, by about \d+ points/);
      expect(await tab.page.locator('.board .territory').count()).toBeGreaterThan(10);
      await tab.expectAccessible();
      await tab.press('Back to the game');

      await tab.press('Pass');
      await tab.says(/A pass may lose about \d+ points/);
      await tab.expectToFit();
      await tab.press('Keep playing');
      expect(await tab.storedLog()).toHaveLength(1);
      for (const next of ['White', 'not finished']) {
        await tab.press('Pass');
        await tab.press('Pass anyway');
        await tab.says(new RegExp(next));
      }
      await tab
        .button(/Accept/)
        .first()
        .click();
      await tab.says('would not count');
    });

    it('reviews the game so far', async () => {
      const tab = await visit(PHONE);
      await tab.openGame(new Game(IN_ATARI).play('F2 E5 F5 D2 E6').log);
      await tab.press('Game menu');
      await tab.follow('Review the game so far');
      await tab.says('Can you find something better');
    });

    it('offers to take back a move that loses stones, and asks why, once that is switched on', async () => {
      const tab = await visit(PHONE);
      await goTo(tab, '#/settings');
      await tab.page.getByLabel(/coach/i).check();
      await tab.openGame(new Game(IN_ATARI, { players: AGAINST_BOT }).log);
      await tab.says('Your turn');
      await tab.play('F2');
      await tab.press('Take it back');
      await tab.says('Tap the stones that would be lost');
      await tap(tab, 'F6');
      await tab.says('Not there');
      await tap(tab, 'C5');
      await tab.says('Yes, those.');
      await tab.press('Back to the game');
      await tab.says('Your turn');
      expect(await tab.pointsWith('black stone')).not.toContain('F2');
    });
  });
});
