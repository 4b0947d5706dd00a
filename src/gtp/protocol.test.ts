import { expect, it } from 'vitest';
import { linesOf, MAX_LINE_LENGTH, parseCommand } from './protocol.ts';

it('drops control characters and comments, and takes tabs for spaces', () => {
  expect(parseCommand(' 12\tPL\x01AY  b\tE5 # a note\r')).toEqual({
    id: '12',
    name: 'play',
    args: ['b', 'E5'],
  });
});

it.each(['', ' \t\r', '# name'])('finds no command in %j', (line) => {
  expect(parseCommand(line)).toBeNull();
});

it('joins lines across chunks, and keeps little of an endless one', async () => {
  const lines = [];
  const flood = Array(50).fill('x'.repeat(10_000));
  for await (const line of linesOf(['na', 'me\r\nver', 'sion\n', ...flood, '\nquit'])) lines.push(line);
  expect(lines).toEqual(['name\r', 'version', 'x'.repeat(MAX_LINE_LENGTH + 1), 'quit']);
});
