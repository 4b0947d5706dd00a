// Retakes the manual's pictures from the built app: npx vitest run -c e2e/pictures/vitest.config.ts
// Vitest runs it only because the helpers that drive the app need it. `npm test` leaves it out.
import { fileURLToPath } from 'node:url';
import { it } from 'vitest';
import { createBot } from '../../src/bots/create.ts';
import { frisbeeFor } from '../../src/rules/frisbee.ts';
import { positionOf } from '../../src/rules/record.ts';
import { openClass } from '../../src/server/class.fixtures.ts';
import type { Client } from '../../src/server/client.fixtures.ts';
import { TestTime } from '../../src/server/server.fixtures.ts';
import { Game } from '../../src/table/table.fixtures.ts';
import { type Tab, useApp } from '../support/app.ts';
import { choose, fill, linkShown, open, signInAs, tick, useClub } from '../support/club.ts';
import { goTo, tap } from '../support/doings.ts';
import { CHROMIUM, describeWith } from '../support/programs.ts';

const WINDOW = { viewport: { width: 900, height: 560 } };
const AGAINST_PEBBLE = { black: { name: 'You' }, white: { name: 'Pebble', bot: 'calm-1' } };
const TWO_DEAD = `
  . . . . X O . . .
  . O O X X O . . .
  . X X . X O . O .
  . . . X O O . . .
  . . X X O . . . .
  . . . X X O O . .
  . . X . X X O . .
  . . . . . X O . .
  . . . . . X O . .`;

function take({ page }: Tab, name: string) {
  const path = fileURLToPath(new URL(`../../docs/pictures/${name}.jpg`, import.meta.url));
  return page.screenshot({ path, quality: 72, animations: 'disabled' });
}

/** Pebble plays White, and a bot stands in for the person. */
async function playUntil(isTime: (game: Game) => boolean) {
  const game = new Game(9, { players: AGAINST_PEBBLE }, Date.now());
  const bots = { black: createBot('calm-2', { seed: 3 }), white: createBot('calm-1', { seed: 3 }) };
  while (game.phase === 'playing' && !isTime(game)) {
    const { position } = game.table.moment;
    const { move, reason } = await bots[position.toPlay].choose(position);
    game.send(position.toPlay, 'play', position.toPlay === 'white' ? { move, reason } : { move });
  }
  return game;
}

describeWith(CHROMIUM, 'on one device', (chromium) => {
  const visit = useApp(chromium);

  it('game', async () => {
    const tab = await visit(WINDOW);
    await tab.openGame((await playUntil((game) => game.view('black').reason === 'gift')).log);
    await tab.says('You can capture');
    await take(tab, 'game');
  });

  it('count', async () => {
    const tab = await visit(WINDOW);
    const game = new Game(TWO_DEAD, { players: AGAINST_PEBBLE, komi: 7.5 }, Date.now());
    await tab.openGame(game.play('pass pass').log);
    await tab.says('are dead');
    await take(tab, 'count');
  });

  it('life', async () => {
    const tab = await visit(WINDOW);
    const game = new Game(TWO_DEAD, { players: AGAINST_PEBBLE, komi: 7.5 }, Date.now());
    await tab.openGame(game.play('pass pass').log);
    await tab.press('Can it live?');
    await tap(tab, 'B8');
    await tab.says('dead');
    for (let step = 0; step < 4; step++) await tab.press('Next move');
    await take(tab, 'life');
  });

  it('result, review and your-games', async () => {
    const tab = await visit(WINDOW);
    await tab.keep('beef', new Game(13, {}, Date.now()).play('D4 K10 K4').log);
    await tab.openGame((await playUntil(() => false)).log);
    await tab.press('Accept');
    await tab.says(/wins? by/);
    await take(tab, 'result');
    await tab.page.getByText('Review the game').click();
    await tab.button(/Next|Show the answer/).waitFor();
    if (await tab.button('Next').count()) await tab.press('Next');
    await tab.press('Show the answer');
    await take(tab, 'review');
    await goTo(tab, '#/games');
    await tab.shows(/^In progress$/);
    await take(tab, 'your-games');
  });

  it('lesson', async () => {
    const tab = await visit(WINDOW);
    await goTo(tab, '#/lessons/capturing');
    await tab.shows('Task 1 of');
    await tab.page.mouse.move(0, 0);
    await take(tab, 'lesson');
  });

  it('puzzle', async () => {
    const tab = await visit(WINDOW);
    await goTo(tab, '#/puzzles/theme/ladder');
    await tab.button('Show me').waitFor();
    await take(tab, 'puzzle');
  });

  it('frisbee', async () => {
    const tab = await visit(WINDOW);
    await tab.openGame(
      new Game(9, { frisbee: frisbeeFor() }).rigged('none none up left').play('E5 C4 G3 F7').log,
    );
    await tab.point('E4').hover();
    await tab.page.locator('.odds').first().waitFor();
    await take(tab, 'frisbee');
  });
});

describeWith(CHROMIUM, 'online', (chromium) => {
  const openClub = useClub(chromium);

  it('invitation', async () => {
    const tab = await (await openClub()).member('Ada', { viewport: { width: 720, height: 860 } });
    await open(tab, 'new');
    await tab.press('Make the game');
    await linkShown(tab);
    await take(tab, 'invitation');
  });

  /** A tab that is signed in as a client of the protocol is. */
  async function tabOf(club: Awaited<ReturnType<typeof openClub>>, client: Client, place: string) {
    const tab = await club.visit({ viewport: { width: 1200, height: 760 } }, { at: club.address });
    await signInAs(tab, client, club.address);
    await goTo(tab, place);
    return tab;
  }

  it('class', async () => {
    const club = await openClub();
    const { id, teacher, pupils, startRound, boardOf, tell } = await openClass(club.server.stranger, [
      'Ada',
      'Bo',
      'Cy',
      'Di',
      'Eli',
      'Flo',
    ]);
    await startRound();
    const seats = await Promise.all(pupils.map(boardOf));
    const bot = createBot('calm-3', { seed: 1 });
    for (let turn = 0; turn < 9; turn++)
      for (const [place, pupil] of pupils.entries()) {
        await pupil.sync();
        const { info, view, role } = seats[place];
        if (view.record.toPlay === role)
          await pupil.act(info.id, {
            type: 'play',
            turn: view.turn,
            move: (await bot.choose(positionOf(view.record))).move,
          });
      }
    await tell({ type: 'hand', pupil: pupils[2].id, isUp: true }, pupils[2]);
    const tab = await tabOf(club, teacher, `#/class/${id}`);
    await tab.page
      .getByText(/leads by|About level/)
      .nth(2)
      .waitFor();
    await take(tab, 'class');
  });

  it('tournament', async () => {
    const club = await openClub();
    const organiser = await club.server.guest('Org');
    const { id } = await organiser.call('POST /api/tournaments', {
      name: 'Frisbee Cup',
      system: 'round-robin',
      options: { frisbee: {} },
    });
    const tell = (request: object) => organiser.call('POST /api/tournaments/:id', request, id);
    const tab = await tabOf(club, organiser, `#/tournament/${id}`);
    for (const bot of ['calm-2', 'calm-4', 'rank-20k', 'rank-15k']) await tell({ type: 'enter', bot });
    for (const number of [1, 2]) {
      await tell({ type: 'start-round', number });
      await tab.shows(`Round ${number} of 3 is over`);
    }
    await tell({ type: 'start-round', number: 3 });
    await tab.shows(/Move [12]\d/);
    await take(tab, 'tournament');
  });

  it('together', async () => {
    const tab = await (await openClub()).member('Ada', WINDOW);
    await goTo(tab, '#/board');
    await tab.press('9×9');
    await tap(tab, 'E5 C4 D3 G6 F7 G7 G4 C6');
    await tab.press('Point');
    await tap(tab, 'F6');
    await tab.page.locator('.pointer').waitFor();
    await take(tab, 'together');
  });

  it('crew', async () => {
    const { visit, member } = await openClub({ time: new TestTime() });
    const lead = await member('Lea', WINDOW);
    await open(lead, 'new');
    await tick(lead, /^Black$/);
    await tick(lead, 'A bot');
    await choose(lead, 'Your crew', 'People');
    await lead.press('Start game');
    await lead.shows('Waiting for players');
    const crew = await visit(WINDOW, { at: lead.page.url() });
    await fill(crew, { 'Your name': 'Cy' });
    await crew.press('Join Black’s crew');
    await lead.shows('Cy');
    await lead.press('Start game');
    await lead.says('Propose a move');
    await crew.says('Lea is thinking');
    await tap(crew, 'A1 B1 A2 J9');
    await tap(lead, 'B1');
    await crew.says('it will be rejected');
    await take(crew, 'crew');
  });
});
