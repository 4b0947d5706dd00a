import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ok, refuse } from '../rules/result.ts';
import { formatReply } from './protocol.ts';
import { ReplyReader } from './reply-reader.ts';

function heardIn(chunks) {
  const reader = new ReplyReader();
  return chunks.flatMap((chunk) => reader.read(chunk));
}

it('finds the end of a reply that is split across reads', () => {
  expect(heardIn(['= 1.0\n', '\n= C', '3\r\n\r\n'])).toEqual([{ reply: ok('1.0') }, { reply: ok('C3') }]);
});

it('drops ids and the empty lines between replies, and keeps what is no reply apart', () => {
  expect(heardIn(['\uFEFF=7\n\n \n\n?8 no\tway\n\nhello\n=3.8\n\n= a\nb\n\n'])).toEqual([
    { reply: ok('') },
    { reply: refuse('no way') },
    { stray: 'hello' },
    { reply: ok('3.8') },
    { reply: ok('a\nb') },
  ]);
});

it('reads back whatever an engine writes, however it is cut and whatever ends its lines', () => {
  const text = fc.array(fc.stringMatching(/^[!-~]{1,8}$/), { maxLength: 3 }).map((lines) => lines.join('\n'));
  const replies = fc.array(fc.oneof(text.map(ok), text.map(refuse)));
  const ends = fc.constantFrom('\n', '\r\n', '\n\r');
  fc.assert(
    fc.property(replies, ends, fc.integer({ min: 1, max: 9 }), (sent, end, length) => {
      const stream = sent.map((reply, id) => formatReply(id % 2 ? `${id}` : '', reply)).join('');
      const chunks = stream.replaceAll('\n', end).match(new RegExp(`.{1,${length}}`, 'gs')) ?? [];
      expect(heardIn(chunks)).toEqual(sent.map((reply) => ({ reply })));
    }),
  );
});
