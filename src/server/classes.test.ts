import { describe, expect, it } from 'vitest';
import { PIN_TRIES } from '../events/classroom.ts';
import { OPEN_GAMES_EACH } from '../protocol/limits.ts';
import { MINUTE } from '../rules/clock.ts';
import { readGames } from '../sgf/read.ts';
import { openClass } from './class.fixtures.ts';
import { ROLL_CALL } from './live/roll-call.ts';
import { sitDown, startServer } from './server.fixtures.ts';
import { KEYS } from './storage/schema.ts';

async function classOf(names, options) {
  const server = await startServer(options);
  return { server, ...(await openClass(server.stranger, names)) };
}

/** Two pupils at their board. */
async function firstGame(terms, names = ['Ada', 'Bo']) {
  const room = await classOf(names);
  await room.startRound(terms);
  const [one, other] = room.pupils;
  const { info, role } = await room.boardOf(one);
  const game = await sitDown(
    info.id,
    role === 'black' ? { black: one, white: other } : { black: other, white: one },
  );
  const intervene = (body, by = room.teacher) => by.call('POST /api/games/:id/interventions', body, game.id);
  return { ...room, game, intervene };
}

const refusalOf = (request) =>
  request.then(
    () => 'done',
    ({ message }) => message,
  );
const fileOf = async (client, id, name) => (await client.fetch('GET', `/api/classes/${id}/${name}`)).text();

describe('a pupil', () => {
  it('gets back to the same record on another device with the PIN, however the name is typed', async () => {
    const {
      pupils: [ada],
      viewOf,
      join,
      tell,
    } = await classOf(['Ádá']);
    await tell({ type: 'set', isOpen: false });
    expect(await refusalOf(join('Cy'))).toBe('class-closed');
    expect(await refusalOf(join('ádá'))).toBe('needs-pin');
    expect((await join(' ÁDÁ '.normalize('NFD'), viewOf(ada).pin)).id).toBe(ada.id);
  });

  it('is locked out by wrong PINs until the teacher lets them in, which works once', async () => {
    const {
      pupils: [ada],
      viewOf,
      join,
      tell,
    } = await classOf(['Ada']);
    for (let tries = 0; tries < PIN_TRIES; tries++)
      expect(await refusalOf(join('Ada', '0000'))).toBe('wrong-pin');
    expect(await refusalOf(join('Ada', viewOf(ada).pin))).toBe('locked-out');
    await tell({ type: 'readmit', pupil: ada.id });
    expect((await join('Ada')).id).toBe(ada.id);
    expect(await refusalOf(join('Ada'))).toBe('needs-pin');
  });

  it('can be renamed and removed, and their games keep the name', async () => {
    const {
      pupils: [ada],
      teacher,
      id,
      tell,
    } = await firstGame();
    expect(await refusalOf(tell({ type: 'describe', pupil: ada.id, name: 'BO' }))).toBe('name-taken');
    await tell({ type: 'describe', pupil: ada.id, name: 'Adele', rank: 12 });
    expect((await ada.call('GET /api/me')).me).toMatchObject({ name: 'Adele', rank: 12 });
    await tell({ type: 'remove', pupil: ada.id });
    expect((await ada.call('GET /api/me')).me).toBeNull();
    expect(await fileOf(teacher, id, 'results.csv')).toContain('"Adele"');
  });

  it('stays off the lobby, and cannot chat until the teacher allows it', async () => {
    const { server, game, tell } = await firstGame();
    expect(await server.stranger().call('GET /api/lobby')).toEqual({ open: [], running: [] });
    expect(await refusalOf(game.black.call('POST /api/games', { lobby: {} }))).toBe('not-for-pupils');
    expect(await game.black.say(game.id, 'Hi')).toBe('chat-off');
    expect(await refusalOf(game.black.call('PUT /api/games/:id/chat', { on: true }, game.id))).toBe(
      'not-allowed',
    );
    await tell({ type: 'set', chat: true });
    await game.black.until(() => game.seen.info.chat);
    expect(await game.black.say(game.id, 'Hi')).toBe('done');
  });

  it('reads what the teacher writes to all or to them, and nothing about another pupil', async () => {
    const {
      pupils: [ada, bo],
      viewOf,
      tell,
      teacher,
    } = await classOf(['Ada', 'Bo']);
    await tell({ type: 'hand', pupil: bo.id, isUp: true }, bo);
    await tell({ type: 'tell', text: 'Well done', to: bo.id });
    await tell({ type: 'tell', text: 'Five minutes left' });
    await Promise.all([
      ada.until(() => viewOf(ada).messages.length === 1),
      bo.until(() => viewOf(bo).messages.length === 2),
    ]);
    expect(JSON.stringify(viewOf(ada))).not.toMatch(new RegExp(`Well done|"Bo"|${bo.id}`));
    await teacher.until(() => viewOf().pupils[1].handSince !== null);
  });
});

describe('a round', () => {
  it('seats those who are there, once however often it is asked for, and gives no hints', async () => {
    const { id, teacher, pupils, viewOf, startRound, boardOf } = await classOf(['Ada', 'Bo', 'Cy', 'Di']);
    pupils[3].socket.close();
    await teacher.until(() => !viewOf().pupils[3].isPresent);
    await startRound({ options: { size: { width: 7, height: 7 }, frisbee: {} } });
    await teacher.call('POST /api/classes/:id/rounds', { number: 1 }, id);
    const { games } = await teacher.call('GET /api/classes/:id/games', undefined, id);
    expect(games.flatMap(({ players }) => [players.black?.name, players.white?.name]).sort()).toEqual([
      'Ada',
      'Bo',
      'Cy',
      undefined,
    ]);
    expect((await boardOf(pupils[0])).view.setup).toMatchObject({
      hints: false,
      terms: { size: { width: 7 }, frisbee: {} },
    });
  });

  it('pairs latecomers with each other, and gives a lone one a bot', async () => {
    const { server, join, boardOf } = await firstGame();
    const [cy, di] = [await join('Cy'), await join('Di')];
    expect((await boardOf(cy)).info.id).toBe((await boardOf(di)).info.id);
    const ed = await join('Ed');
    await server.skip(2 * ROLL_CALL);
    expect((await boardOf(ed)).info.settings.bots.white).toBeDefined();
  });

  it('is not stopped by the limit on one player’s unfinished games', async () => {
    const { startRound, viewOf } = await classOf(['A', 'B', 'C', 'D', 'E', 'F']);
    for (let round = 0; round < 10; round++) await startRound({ against: 'bots' });
    expect(viewOf().games.length).toBeGreaterThan(OPEN_GAMES_EACH);
  });

  it('stands still while the teacher pauses all, whatever the pupils ask', async () => {
    const { server, game, tell } = await firstGame({
      options: { clock: { system: 'absolute', main: MINUTE } },
    });
    await game.play('C3 D4');
    await tell({ type: 'set', isHeld: true });
    await server.skip(2 * MINUTE);
    expect(await game.black.act(game.id, { type: 'unpause' })).toBe('paused');
    expect(await game.answer(game.black, { type: 'play', move: 0 })).toBe('paused');
    await tell({ type: 'set', isHeld: false });
    await game.black.sync();
    await game.play('E5');
    expect(game.seen.view.record.turns.length).toBe(3);
  });

  it.each([
    ['plain Go', {}],
    ['Frisbee Go', { frisbee: {} }],
    ['Capture Go', { captureGo: true }],
    ['Japanese rules', { rules: 'japanese' }],
    ['a free handicap that is not yet placed', { handicap: 3, placement: 'free' }],
  ])(
    'ends with a result for %s when the teacher has its games counted, even while paused',
    async (_, options) => {
      const { game, tell } = await firstGame({ options: { size: { width: 5, height: 5 }, ...options } });
      await tell({ type: 'set', isHeld: true });
      await tell({ type: 'finish-games' });
      expect(await game.result()).toMatch(/^([BW]\+|0)/);
    },
  );

  it('keeps a rematch with the class, under the teacher', async () => {
    const { game, intervene, teacher, viewOf } = await firstGame();
    await intervene({ type: 'rule', ruling: 'white' });
    expect(await game.result()).toBe('W+F');
    for (const pupil of [game.black, game.white])
      await pupil.call('POST /api/games/:id/rematch', undefined, game.id);
    await teacher.until(() => viewOf().games.length === 2);
    const next = viewOf().games.find(({ id }) => id !== game.id);
    await teacher.call('POST /api/games/:id/interventions', { type: 'rule', ruling: 'annul' }, next.id);
    await teacher.until(() => viewOf().games.every(({ status }) => status === 'over'));
  });
});

describe('the class as a crew', () => {
  async function crewOf(names, votes) {
    const room = await classOf(['Lead', ...names]);
    const [lead, ...crew] = room.pupils;
    await room.startRound({ against: 'crew', lead: lead.id, votes });
    const seen = await room.boardOf(lead);
    await lead.until(() => !seen.view.awaited.black);
    const views = await Promise.all(crew.map(room.boardOf));
    const vote = async (member, move, rejected = true) => {
      const answer = await member.act(seen.info.id, {
        type: 'crew-mark',
        turn: seen.view.turn,
        moves: [move],
        rejected,
      });
      await Promise.all(crew.map((one) => one.sync()));
      return answer;
    };
    return { ...room, lead, crew, seen, shown: () => views[0].view.crew, vote };
  }

  it('rejects a move once enough have voted, and nobody can take back another’s vote', async () => {
    const {
      crew: [ada, bo, cy],
      shown,
      vote,
    } = await crewOf(['Ada', 'Bo', 'Cy'], 2);
    await vote(ada, 40);
    await vote(ada, 40);
    expect(shown().rejected).toEqual([]);
    await vote(bo, 40);
    await vote(cy, 40, false);
    expect(shown()).toMatchObject({
      rejected: [40],
      votes: [{ voter: { name: 'Ada' } }, { voter: { name: 'Bo' } }],
    });
    await vote(ada, 40, false);
    expect(shown().rejected).toEqual([]);
  });

  it('sends the lead not a byte for a vote, a raised hand or a latecomer', async () => {
    const {
      lead,
      crew: [ada],
      join,
      tell,
      vote,
      boardOf,
    } = await crewOf(['Ada'], 1);
    await lead.sync();
    const heard = [];
    lead.on('message', ({ type }, text) => type !== 'pong' && heard.push(text));
    await vote(ada, 40);
    await tell({ type: 'hand', pupil: ada.id, isUp: true }, ada);
    const late = await join('Bo');
    await tell({ type: 'admit', pupil: late.id });
    expect((await boardOf(late)).role).toBe('black-crew');
    expect(await vote(late, 41)).toBe('done');
    await lead.sync();
    expect(heard).toEqual([]);
  });
});

describe('the records', () => {
  it('keep names as text, for a spreadsheet and in SGF', async () => {
    const names = ['=cmd|"/c calc"!A1', 'Zoë, \\ [囲碁]'];
    const { id, teacher, game, intervene } = await firstGame({}, names);
    await game.play('C3');
    await intervene({ type: 'rule', ruling: 'black' });
    const bytes = Buffer.from(
      await (await teacher.fetch('GET', `/api/classes/${id}/results.csv`)).arrayBuffer(),
    );
    expect(bytes.toString()).toMatch(/^\ufeff"Day","Round",.*\r\n"2026-01-01","1",.*"B\+F"\r\n$/);
    for (const file of [bytes.toString(), await fileOf(teacher, id, 'attendance.csv')]) {
      expect(file).toContain(`"'=cmd|""/c calc""!A1"`);
      expect(file).toContain(`"${names[1]}"`);
    }
    const [{ value }] = readGames(await fileOf(teacher, id, 'games.sgf'));
    expect([value.declared.black, value.declared.white].sort()).toEqual(names);
  });

  it('last from week to week, and count no practice at home as attendance', async () => {
    const {
      server,
      id,
      teacher,
      pupils: [ada, bo],
    } = await classOf(['Ada', 'Bo']);
    await server.restart(24 * 60 * MINUTE);
    await bo.follow(id);
    await server.skip(2 * ROLL_CALL);
    await server.restart(6 * 24 * 60 * MINUTE);
    await Promise.all([teacher.follow(id), ada.follow(id)]);
    await server.skip(2 * ROLL_CALL);
    expect((await fileOf(teacher, id, 'attendance.csv')).replaceAll('"', '').trim().split('\r\n')).toEqual([
      'Pupil,Rank,Days present,2026-01-01,2026-01-08',
      'Ada,25 kyu,2,1,1',
      'Bo,25 kyu,1,1,0',
    ]);
  });

  it('count a pupil’s first try at homework, which no other pupil sees', async () => {
    const {
      id,
      teacher,
      pupils: [ada, bo],
    } = await classOf(['Ada', 'Bo']);
    const piece = await teacher.call(
      'POST /api/classes/:id/homework',
      { kind: 'lesson', subject: 'ko', tasks: 2, items: [] },
      id,
    );
    await ada.call('POST /api/homework/:id/tries', { task: 1, isSolved: false, wrong: 'C3' }, piece.id);
    await ada.call('POST /api/homework/:id/tries', { task: 1, isSolved: true }, piece.id);
    const triesFor = async (client) =>
      (await client.call('GET /api/homework/:id', undefined, piece.id)).tries;
    expect(await triesFor(teacher)).toEqual([{ pupil: ada.id, task: 1, isSolved: false, wrong: 'C3' }]);
    expect(await triesFor(bo)).toEqual([]);
  });

  it('go with the class, to the last row', async () => {
    const { server, id, teacher, game } = await firstGame();
    await game.play('C3 D4');
    await teacher.call(
      'POST /api/classes/:id/homework',
      { kind: 'lesson', subject: 'ko', tasks: 2, items: [] },
      id,
    );
    await teacher.call('DELETE /api/classes/:id', undefined, id);
    const left = {};
    for (const table of Object.keys(KEYS))
      left[table] = (await server.db.sql.selectFrom(table).selectAll().execute()).length;
    expect(Object.entries(left).filter(([, rows]) => rows > 0)).toEqual([
      ['players', 1],
      ['sessions', 1],
      ['heartbeat', 1],
      ['push_keys', 1],
    ]);
  });
});

it('lets no pupil, other teacher, moderator or stranger read or do what is the teacher’s', async () => {
  const {
    server,
    id,
    teacher,
    game,
    pupils: [ada, bo],
    viewOf,
  } = await firstGame();
  const piece = await teacher.call(
    'POST /api/classes/:id/homework',
    { kind: 'lesson', subject: 'ko', tasks: 2, items: [] },
    id,
  );
  const other = await openClass(server.stranger, ['Cy']);
  const outsiders = [other.teacher, other.pupils[0], await server.moderator(), server.stranger()];
  const before = await teacher.call('GET /api/classes/:id', undefined, id);
  const requests = [
    { type: 'set', chat: true },
    { type: 'tell', text: 'Go home' },
    { type: 'hand', pupil: bo.id, isUp: true },
    { type: 'describe', pupil: ada.id, rank: 30 },
    { type: 'call-to-board', board: id },
    ...['readmit', 'remove', 'admit'].map((type) => ({ type, pupil: bo.id })),
    ...['new-code', 'finish-games'].map((type) => ({ type })),
  ];
  const interventions = [
    { type: 'finish' },
    { type: 'hold', held: true },
    { type: 'rule', ruling: 'black' },
    { type: 'tell', text: 'Pass' },
  ];
  const teachers = [
    ...requests.map((body) => ['POST', `classes/${id}`, body]),
    ...interventions.map((body) => ['POST', `games/${game.id}/interventions`, body]),
    ...['games', 'results.csv', 'attendance.csv', 'games.sgf'].map((name) => [
      'GET',
      `classes/${id}/${name}`,
    ]),
    ['POST', `classes/${id}/rounds`, { number: 2 }],
    ['POST', `classes/${id}/homework`, { kind: 'lesson', subject: 'ko', tasks: 2, items: [] }],
    ['DELETE', `homework/${piece.id}`],
    ['DELETE', `pupils/${bo.id}`],
    ['DELETE', `classes/${id}`],
  ];
  const members = [
    ['GET', `classes/${id}`],
    ['GET', `homework/${piece.id}`],
    ['POST', `homework/${piece.id}/tries`, { task: 0, isSolved: true }],
  ];
  for (const client of [ada, ...outsiders])
    for (const [method, path, body] of client === ada ? teachers : [...teachers, ...members])
      expect([401, 403], `${method} ${path} ${body?.type}`).toContain(
        (await client.fetch(method, `/api/${path}`, body)).status,
      );
  for (const client of outsiders)
    expect(await refusalOf(client.follow(id))).toMatch(/not-allowed|signed-out/);
  expect(await ada.call('GET /api/classes/:id', undefined, id)).toEqual(viewOf(ada));
  expect(Object.keys(viewOf(ada))).not.toContain('pupils');
  expect(await teacher.call('GET /api/classes/:id', undefined, id)).toEqual(before);
});
