// `fixtures/browser-v1.json` is what a browser held after version 0.1 had played these games in it. Every later
// version must open it, so it is never edited: a new format gets a new dump beside it.
import { expect, it } from 'vitest';
import dump from './fixtures/browser-v1.json' with { type: 'json' };
import { PHONE, useApp } from './support/app.ts';
import { CHROMIUM, describeWith } from './support/programs.ts';

/** What the screen says of each game, in the dump's order. */
const GAMES = {
  'against a bot, counted by territory': /Frog wins by 0.5 points/,
  'disputed, and played out by the referee': /Black wins by 4.5 points.*The referee closed the borders/,
  'ended by a call': /Black wins.*no move could change the result/,
  'with free handicap, an undo and a pause': /Black played F5.*Paused/,
  'lost on time': /White wins on time/,
  'Capture Go': /Black played B1.*Black wins by the first capture/,
  'Frisbee with uneven drift and an undo': /White aimed at E5.*Black wins by resignation/,
  'with a guard': /Frog wins by resignation.*Rejected: 1 of 1 proposal. That saved/,
  'Frisbee with either-or, just after a veto': /Rejected: A1.*second choice, E3/,
  'in progress against a bot': /played.*Your turn/,
};

describeWith(CHROMIUM, 'what version 0.1 stored in a browser', (chromium) => {
  const visit = useApp(chromium);

  it('opens: every kind of game, the settings and the lessons', async () => {
    const tab = await visit(PHONE);
    await tab.shows('Pebble');
    for (const [id, log] of Object.entries(dump.games)) await tab.keep(id, log);
    await tab.page.evaluate((values) => void Object.assign(localStorage, values), dump.localStorage);
    await tab.page.reload();
    await tab.follow(/^Learn$/);
    await tab.follow('All lessons');
    await tab.shows('Continue: Placing stones');
    expect(await tab.page.locator('html').getAttribute('data-theme')).toBe('dark');

    const statuses = Object.values(GAMES);
    expect(Object.keys(dump.games)).toHaveLength(statuses.length);
    for (const [index, id] of Object.keys(dump.games).entries()) {
      await tab.page.goto(new URL(`#/game/${id}`, tab.page.url()).href);
      await tab.says(statuses[index]);
    }
    await tab.play((await tab.pointsWith('empty'))[20]);
    await tab.page.getByLabel('white stone').nth(1).waitFor();

    await tab.follow('Home');
    await tab.follow(/^Games$/);
    await tab.shows(/^In progress$/);
    expect(await tab.page.getByRole('listitem').count()).toBe(statuses.length);
  });
});
