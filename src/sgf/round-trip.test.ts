import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anyGame } from '../rules/games.fixtures.ts';
import { withTurn } from '../rules/position.ts';
import { recordOf } from '../rules/record.ts';
import { Parser } from './parse.ts';
import { readGame, readGames } from './read.ts';
import { formatTree } from './tree.ts';
import { encodeText } from './values.ts';
import { writeSgf } from './write.ts';

const AWKWARD = [...'[]\\();: B', 'CA[Big5]', '(;GM[1]', ';B[aa]'];
const letter = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
);
const name = fc.string({ unit: letter }).map((text) => text.trim());
const comment = fc.string({ unit: fc.oneof(letter, fc.constant('\n')) });

it('reads back every game, name and comment that it writes', () => {
  const info = fc.record({ black: name, white: name, result: name, comment });
  fc.assert(
    fc.property(anyGame(), fc.constantFrom('black', 'white'), info, (end, toPlay, info) => {
      const record = recordOf(withTurn(end, toPlay));
      const { position, declared, warnings } = readGame(Buffer.from(writeSgf(record, info))).value;
      expect(recordOf(position)).toEqual(record);
      for (const [key, text] of Object.entries(info)) expect(declared[key] ?? '').toBe(text);
      expect(warnings).toEqual([]);
    }),
    { numRuns: 200 },
  );
});

it('parses back every tree that it formats', () => {
  const values = fc.array(comment.map(encodeText), { minLength: 1, maxLength: 3 });
  const properties = fc.dictionary(fc.constantFrom('C', 'LB', 'XYZ', 'B'), values, { noNullPrototype: true });
  const { node } = fc.letrec((tie) => ({
    node: fc.record({
      properties,
      children: fc.oneof({ maxDepth: 5 }, fc.constant([]), fc.array(tie('node'), { maxLength: 3 })),
    }),
  }));
  const shape = ({ properties, children }) => ({ properties, children: children.map(shape) });
  fc.assert(
    fc.property(fc.array(node, { maxLength: 3 }), (children) => {
      const root = { properties: { GM: ['1'] }, children };
      const parsed = new Parser(formatTree(root)).next((code) => expect.unreachable(code));
      expect(shape(parsed.value)).toEqual(shape(root));
    }),
    { numRuns: 200 },
  );
});

it('answers any damaged file with games or a coded error, and reads its own repair', { timeout: 0 }, () => {
  const sample = Buffer.from(
    '(;GM[1]FF[4]CA[UTF-8]SZ[5]HA[2]KM[0.5]PB[黑]C[a [b\\] c];B[aa];B[bb];W[cc](;AE[aa:bb]PL[W];W[dd]L[aa])(;B[tt]))\n(;SZ[3:4]AB[aa];W[ab])',
  );
  const inserted = fc.oneof(
    fc.uint8Array({ maxLength: 2 }),
    fc
      .constantFrom(...AWKWARD, 'HA[3]', 'SZ[2]', 'KO[3]', 'constructor[x]', 'AW[aa:ee]')
      .map((text) => Buffer.from(text)),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(sample.length)), fc.nat(8), inserted), {
    minLength: 1,
    maxLength: 5,
  });
  const outcomes = new Set();
  fc.assert(
    fc.property(edits, (edits) => {
      const bytes = edits.reduce(
        (file, [at, cut, added]) => Buffer.concat([file.subarray(0, at), added, file.subarray(at + cut)]),
        sample,
      );
      const games = [...readGames(bytes)];
      expect(games).not.toEqual([]);
      for (const game of games) {
        outcomes.add(game.ok ? 'read' : game.error.code);
        if (!game.ok) continue;
        const again = readGame(formatTree(game.value.root)).value;
        expect([again.turns, again.position.board]).toEqual([game.value.turns, game.value.position.board]);
      }
    }),
    { numRuns: 100 * Number(process.env.FUZZ_RUNS ?? 30) },
  );
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['read', 'syntax', 'bad-point', 'bad-size', 'occupied']),
  );
});
