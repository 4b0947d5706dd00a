import { it } from 'vitest';
import { square } from '../src/rules/point.ts';
import { PHONE } from './support/app.ts';
import { alternate, choose, closeDialogs, fill, fromMenu, open, useClub, walls } from './support/club.ts';
import { CHROMIUM, describeWith } from './support/programs.ts';

describeWith(CHROMIUM, 'a staller online', (chromium) => {
  const openClub = useClub(chromium);

  it('is taken through the referee to a moderator’s ruling', async () => {
    const { server, member, seat } = await openClub();
    const [ada, bo, mo] = [await member('Ada', PHONE), await member('Bo'), await member('Mo')];
    await server.makeModerator('Mo');
    await seat(ada, bo, { size: square(5), komi: 0.5 });
    await alternate([ada, bo], `${walls('C', 'D', 5)} A2 pass A4 pass B3 pass pass`);

    // Bo has lost, but disputes the count, plays on, and throws stones into Ada's area.
    await bo.says('Counting: Black by 4.5');
    await bo.press('Play on');
    await alternate([bo, ada], 'B1 pass B5 pass');
    await fromMenu(ada, 'Call a moderator');
    await fill(ada, { 'What is wrong?': 'Bo will <b>not</b> stop' });
    await ada.press('Send the call');
    await ada.shows('A moderator has been called');
    await closeDialogs(ada);
    await bo.button('Moderator called').waitFor();

    await open(bo, 'moderation');
    await bo.shows('This page is for moderators');
    await bo.page.goBack();

    await open(mo);
    await mo.follow('Moderation (1 call)');
    await mo.follow(/Bo will <b>not<\/b> stop/);
    await mo.shows('The game is decided: Ada wins');
    await mo.shows('Dead stones: B5, B1');
    await mo.expectAccessible();
    const rule = async (decision: string, reason: string) => {
      await choose(mo, 'Decision', decision);
      await fill(mo, { Reason: reason });
      await mo.press('Give the ruling');
      for (const { page } of [ada, bo]) await page.getByRole('dialog').getByText(reason).waitFor();
    };
    await rule('Award the game to Ada (Black)', 'The game was over long ago');
    await ada.shows('Mo awarded the game to Black');
    await ada.expectAccessible();
    for (const tab of [ada, bo]) await closeDialogs(tab);
    await ada.says('You win');
    await bo.says('The game was over long ago');

    // A ruling can be taken back. Bo stalls again, and this time Ada's passes bring the referee.
    await rule('Resume play', 'Bo promises to finish');
    for (const tab of [ada, bo]) await closeDialogs(tab);
    await alternate([bo, ada], 'E1 pass E5 pass E2 pass E4');
    await ada.press('Call the referee');
    await bo.says('no move could change the result');

    await mo.press('Suspend Bo');
    await mo.page.getByRole('dialog').getByLabel('Reason').fill('Stalling twice');
    await mo.press('Suspend');
    await bo.shows('Mo suspended Bo');
    await open(bo);
    await bo.shows(/suspended you until.*Stalling twice/);
    await open(mo, 'moderation');
    for (const text of ['No call is waiting', 'Lift the suspension of Bo', 'The game was over long ago'])
      await mo.shows(text);
    await mo.expectAccessible();
  });
});
