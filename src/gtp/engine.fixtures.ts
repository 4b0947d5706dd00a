import { expect } from 'vitest';
import { createBot } from '../bots/create.ts';
import { answer } from './engine.ts';

const FILES = {
  'dead.sgf': '(;SZ[5]KM[2.5]RU[Chinese]AB[ba:ce][ab]AW[da:de][eb][ed][ad];B[];W[])',
  'draw.sgf': '(;SZ[5]KM[5]RU[Chinese]AB[ba:ce][ab][ad]AW[da:de][eb][ed];B[];W[])',
  'seki.sgf': '(;SZ[5]KM[0]AB[ba][ab:bd][ae][da][db:ed][ee]AW[ca:ce];B[];W[])',
  'ko.sgf': '(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[ee])',
  'repeat.sgf': '(;SZ[5]AB[ba][da][cb]AW[ab][bb]PL[W];W[ee];B[aa];W[ca])',
  'cleanup.sgf': '(;SZ[5]KM[2.5]RU[Tromp-Taylor]AB[ba:ce][ab]AW[da:de][eb][ed][ad]PL[W];W[])',
  'broken.sgf': '(;SZ[5];B[aa];W[aa])',
};

export const SETUP = {
  name: 'Toy',
  version: '1.2',
  seed: 1,
  createBot: (seed) => createBot('random', { seed }),
  readFile: async (path) => (Object.hasOwn(FILES, path) ? Buffer.from(FILES[path]) : null),
  now: () => 0,
};

/** The replies, without their last blank line, to commands parted by slashes. */
export async function talk(script, setup = {}) {
  const replies = [];
  const engine = answer(script.split(' / '), { ...SETUP, ...setup });
  for await (const reply of engine) {
    expect(reply.indexOf('\n\n')).toBe(reply.length - 2);
    replies.push(reply.trimEnd());
  }
  return replies;
}

export const last = async (script, setup) => (await talk(script, setup)).at(-1);

/** What the bot is asked, when each move takes it four seconds and it always passes. */
export async function questions(script) {
  const asked = [];
  const choose = async (position, options) => {
    asked.push({ position, ...options });
    return { move: 'pass' };
  };
  const replies = await talk(script, { createBot: () => ({ choose }), now: () => 4000 * asked.length });
  expect(replies.filter((reply) => reply.startsWith('?'))).toEqual([]);
  return asked;
}
