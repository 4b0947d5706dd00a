import { expect, it } from 'vitest';
import { SAMPLE_BOTS } from '../bots/bots.fixtures.ts';
import { createBot } from '../bots/create.ts';
import { epsOf } from '../rules/frisbee.ts';
import { last, questions, talk } from './engine.fixtures.ts';

const epsSeen = async (script) => (await questions(script)).map(({ position }) => epsOf(position));

it.each([
  ['frisbee-epsilon 0.2', 0.2],
  ['frisbee-probability 0.5', 0.125],
  ['frisbee-accuracy 0', 0.25],
  ['frisbee-epsilon 0.2 / frisbee-accuracy 1', 0],
  ['frisbee-epsilon 0.2 / play b A1 / boardsize 9 / clear_board / fixed_handicap 2', 0.2],
  ['frisbee-epsilon 0.2 / loadsgf ko.sgf', 0.2],
])('after "%s" the bot aims with eps %d', async (script, eps) => {
  expect(await epsSeen(`${script} / frisbee-reg_genmove b`)).toEqual([eps]);
});

it.each([
  'frisbee-epsilon 0.26',
  'frisbee-epsilon -0.1',
  'frisbee-epsilon x',
  'frisbee-accuracy 1.1',
  'frisbee-probability -0.1',
  'frisbee-play b resign',
  'play b skip',
])('answers "%s" with a syntax error', async (line) => {
  expect(await last(line)).toBe('? syntax error');
});

it('refuses a change of eps in mid-game, but not the same eps again', async () => {
  const replies = await talk(
    'frisbee-epsilon 0.2 / frisbee-play b skip / frisbee-epsilon 0.1 / frisbee-accuracy 0.2',
  );
  expect(replies).toEqual(['=', '=', '? unable to change', '=']);
});

it('answers an aim, an occupied point too, and leaves the board alone', async () => {
  const createBot = () => ({ choose: async () => ({ move: 0 }) });
  const script = 'boardsize 3 / frisbee-epsilon 0.2 / frisbee-play w A3 / showboard / frisbee-reg_genmove b';
  const replies = await talk(`${script} / showboard`, { createBot });
  expect(replies.slice(4)).toEqual(['= A3', replies[3]]);
});

it('tells a miss from a pass', async () => {
  const asked = await questions(
    'frisbee-epsilon 0.2 / frisbee-play b SKIP / frisbee-reg_genmove w / frisbee-play w pass / frisbee-reg_genmove b',
  );
  expect(asked.map(({ position }) => position.last.missed)).toEqual([true, undefined]);
});

it('lets a miss lift a simple ko', async () => {
  const retake = 'loadsgf ko.sgf 2 / frisbee-play w skip / frisbee-play b skip / play w B4';
  expect(await last(retake, { rules: 'japanese' })).toBe('=');
  expect(await last(retake, { rules: 'chinese' })).toBe('? illegal move');
});

it('places the stone of a plain genmove, so the bot must not aim', async () => {
  expect(await epsSeen('frisbee-epsilon 0.2 / genmove b / reg_genmove w')).toEqual([0, 0]);
});

it('aims with the eps of its setup until the controller names another', async () => {
  const createBot = () => ({ choose: async (position) => ({ move: epsOf(position) * 10 }) });
  const script =
    'boardsize 3 / komi 7.5 / frisbee-reg_genmove B / frisbee-epsilon 0.1 / frisbee-reg_genmove B';
  expect((await talk(script, { createBot, eps: 0.2 })).slice(2)).toEqual(['= C3', '=', '= B3']);
});

it('passes where it would resign', async () => {
  const createBot = () => ({ choose: async () => ({ move: 'resign' }) });
  expect(await last('frisbee-reg_genmove B', { createBot })).toBe('= pass');
});

it('follows a suicide that the referee reports, whatever its own rules', async () => {
  const stones = ['W A3', 'W B2', 'W B1', 'B A2', 'B A1'].map((turn) => `frisbee-play ${turn}`).join(' / ');
  const board = await last(`boardsize 3 / ${stones} / showboard`, { rules: 'chinese' });
  expect(board.split('\n').slice(2, 5)).toEqual([' 3 O . . 3', ' 2 . O . 2', ' 1 . O . 1']);
});

it.each(SAMPLE_BOTS)('has %s aim at an empty point when told to', async (id) => {
  const stones = ['B2', 'B4', 'D2', 'D4', 'C3'].map((at, index) => `frisbee-play ${'BW'[index % 2]} ${at}`);
  const setup = { eps: 0.24, legalAims: true, createBot: (seed) => createBot(id, { seed, playouts: 100 }) };
  const asks = ' / frisbee-reg_genmove W'.repeat(4);
  for (const aim of (await talk(`boardsize 5 / ${stones.join(' / ')}${asks}`, setup)).slice(6))
    expect(aim).toMatch(/^= (?!B2|B4|D2|D4|C3)[A-E][1-5]$/);
});
