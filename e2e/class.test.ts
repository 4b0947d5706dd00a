import { expect, it } from 'vitest';
import { openClass } from '../src/server/class.fixtures.ts';
import { DESKTOP, PHONE, type Tab } from './support/app.ts';
import { choose, fill, linkShown, tick, useClub } from './support/club.ts';
import { solveWithHelp, tap } from './support/doings.ts';
import { CHROMIUM, describeWith } from './support/programs.ts';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hana', 'Ivo', 'Jun', 'Kai', 'Lu'];

function countClicks() {
  addEventListener('click', () => (sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1), true);
}

/** Waits until a pupil is at a board that is not the last one, and gives its address. */
async function nextBoardOf(pupil: Tab, last?: string) {
  await pupil.page.waitForURL(({ href }) => href.includes('/game/') && href !== last);
  await pupil.point('E5').waitFor();
  return pupil.page.url();
}

describeWith(CHROMIUM, 'a class', (chromium) => {
  const openClub = useClub(chromium);

  async function classOf(names: string[]) {
    const club = await openClub();
    const teacher = await club.visit(DESKTOP, { at: club.address, prepare: countClicks });
    await teacher.page.getByRole('link', { name: 'Play', exact: true }).click();
    await teacher.follow('A class');
    await fill(teacher, { 'Your name': 'Ms Ito' });
    await teacher.press('Continue');
    await fill(teacher, { 'Name of the class': 'Tuesday club' });
    await teacher.press('Make the class');
    const link = await linkShown(teacher);
    async function scan(name: string) {
      const pupil = await club.visit(PHONE, { at: link });
      await fill(pupil, { 'Your first name': name });
      await pupil.press('Join');
      return pupil;
    }
    const pupils = [];
    for (const name of names) pupils.push(await scan(name));
    await teacher.shows(`${names.length} of ${names.length} here`);
    return { ...club, teacher, pupils, scan };
  }

  it('takes twelve pupils through three rounds with one scan each, and ten clicks by the teacher', async () => {
    const { teacher, pupils } = await classOf(NAMES);
    const boards = [];
    for (const round of [1, 2, 3]) {
      await teacher.press(`Start round ${round}`);
      if (round > 1) await teacher.press('Count them, and start');
      boards.push(
        await Promise.all(pupils.map((pupil, place) => nextBoardOf(pupil, boards.at(-1)?.[place]))),
      );
      for (const pupil of pupils.slice(0, 2)) {
        await pupil.says(/Your turn|Waiting for|is thinking|to play/);
        if (await pupil.status.filter({ hasText: 'Your turn' }).count()) await pupil.play('E5');
      }
    }
    expect(Number(await teacher.page.evaluate(() => sessionStorage.clicks))).toBeLessThanOrEqual(10);
    const pairs = boards.flatMap((round) =>
      [...new Set(round)].map((board) => NAMES.filter((_, place) => round[place] === board)),
    );
    expect(pairs.map(({ length }) => length)).toEqual(Array(18).fill(2));
    expect(new Set(pairs.map(String)).size).toBe(18);

    await expect.poll(() => teacher.page.locator('.exhibit').count(), { timeout: 60_000 }).toBe(6);
    const [download] = await Promise.all([
      teacher.page.waitForEvent('download'),
      teacher.follow('Results (CSV)'),
    ]);
    const rows = Buffer.concat(await (await download.createReadStream()).toArray())
      .toString()
      .trim()
      .split('\r\n');
    expect(rows.slice(1).map((row) => /"[BW]\+[\d.]+"$/.test(row))).toEqual([
      ...Array(12).fill(true),
      ...Array(6).fill(false),
    ]);
  });

  it('shows the teacher a hand and a lead, and lets them write, pause and award', async () => {
    const {
      teacher,
      pupils: [ada],
    } = await classOf(['Ada']);
    await Promise.all([teacher.expectAccessible(), ada.expectAccessible()]);
    await teacher.press('Start round 1');
    await ada.says('Your turn');
    expect(await ada.button('Hint').count()).toBe(0);
    await ada.play('A1');
    await ada.press('Raise your hand');
    await ada.expectToFit();
    await teacher.shows('Ada’s hand is up.');
    await teacher.shows(/leads by about \d+/);
    await teacher.expectAccessible();

    await teacher.press('Write to all');
    await fill(teacher, { Message: '<b>Look up</b>' });
    await teacher.press('Send');
    await ada.shows('<b>Look up</b>');
    await ada.press('OK');
    await teacher.press('Pause all');
    await ada.shows('The organiser has paused the game');
    await teacher.press('Let all go on');
    await teacher.press('Decide');
    await teacher.press('Ada wins');
    await ada.shows('Ms Ito awarded the game to Black');
    await teacher.follow('For the projector');
    await teacher.page.locator('.arrivals').getByText('Ada').waitFor();
    await teacher.expectAccessible();
  });

  it('gives a pupil their homework on another tablet, and the teacher the commonest wrong move', async () => {
    const {
      teacher,
      pupils: [ada],
      scan,
    } = await classOf(['Ada']);
    await teacher.press('Set puzzles or a lesson');
    await tick(teacher, 'A lesson');
    await choose(teacher, 'Lesson', 'Capturing');
    await teacher.press('Set for the class');
    await teacher.press('Set puzzles or a lesson');
    await tick(teacher, 'Puzzles');
    await choose(teacher, 'Theme', 'Escape');
    await fill(teacher, { 'How many': '1' });
    await teacher.page.waitForLoadState('networkidle');
    await teacher.press('Set for the class');

    const tablet = await scan('ada');
    await fill(tablet, { 'Your PIN': await ada.page.locator('.code').innerText() });
    await tablet.press('Join');
    await tablet.follow('Escape');
    await solveWithHelp(tablet);
    await tablet.press('Back to the class');
    await tablet.follow('Capturing');
    await tap(tablet, 'A1');
    await tablet.button('Try again').waitFor();

    await teacher.follow('Capturing');
    await teacher.shows('Task 1: 0 of 1 solved it. The commonest wrong answer was A1, from 1 pupil.');
    await teacher.expectAccessible();
  });

  it('lets the teacher delete one pupil for good', async () => {
    const { teacher } = await classOf(['Ada', 'Bo']);
    await teacher.press('Ada');
    await teacher.press('Delete for good');
    await teacher.shows('This deletes Ada for good');
    await teacher.button('Delete for good').last().click();
    await teacher.button('Ada').waitFor({ state: 'detached' });
    await teacher.button('Bo').waitFor();
  });

  it('plays as one crew in one click, with votes that no classmate can undo', async () => {
    const { server, address, visit } = await openClub();
    const {
      code,
      pupils: [lead, bo],
      startRound,
      teacher,
      viewOf,
      boardOf,
    } = await openClass(server.stranger, ['Lea', 'Bo']);
    const cy = await visit(PHONE, { at: `${address}#/join` });
    await fill(cy, { 'The code from your teacher': ` ${code.toUpperCase()} ` });
    await cy.press('Find the class');
    await fill(cy, { 'Your first name': 'Cy' });
    await cy.press('Join');
    await teacher.until(() => viewOf().pupils.filter(({ isPresent }) => isPresent).length === 3);
    await startRound({ against: 'crew', lead: lead.id, votes: 2 });
    await boardOf(lead);
    const { info, view } = await boardOf(bo);
    await bo.act(info.id, { type: 'crew-mark', turn: view.turn, moves: [0], rejected: true });
    await cy.shows('A9: Bo');
    await tap(cy, 'A9');
    await cy.shows(/A9: Bo.*Cy/);
    await bo.until(() => bo.games.get(info.id).view.crew.rejected.includes(0));
    await cy.expectToFit();
    await cy.expectAccessible();
  });
});
