import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Receipts } from './receipts.ts';

it('answers as a set of strings does, however many it holds', () => {
  fc.assert(
    fc.property(fc.array(fc.string(), { maxLength: 200, size: 'max' }), (all) => {
      const [receipts, set] = [new Receipts(), new Set()];
      for (const receipt of all) {
        expect(receipts.has(receipt)).toBe(set.has(receipt));
        for (const one of [receipts, set]) one.add(receipt);
      }
      expect(all.every((receipt) => receipts.has(receipt))).toBe(true);
    }),
  );
});
