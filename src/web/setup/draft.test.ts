import { expect, it } from 'vitest';
import { faultOf } from '../../table/setup.ts';
import { setupOf as anySetup } from '../../table/table.fixtures.ts';
import { draftOf, setupOf, USUAL_CLOCKS } from './draft.ts';

const PLAIN = draftOf(anySetup(9));

it.each(Object.values(USUAL_CLOCKS))('brings back the last game’s choices, with a $system clock', (clock) => {
  const setup = anySetup(11, { clock, rules: 'aga', komi: -3, handicap: 4, placement: 'free', calls: false });
  expect(faultOf(setup)).toBeNull();
  expect(setupOf(draftOf(setup), 'black')).toEqual(setup);
});

it('lets komi follow the rules and the handicap until it is set', () => {
  const komi = (changes: object) => setupOf({ ...PLAIN, ...changes }, 'black').terms.komi;
  expect([{}, { rules: 'japanese' }, { handicap: '2' }, { handicap: '2', komi: '3' }].map(komi)).toEqual([
    7.5, 6.5, 0.5, 3,
  ]);
});

it('does not read an empty field as zero', () => {
  expect(faultOf(setupOf({ ...PLAIN, komi: '' }, 'black'))).toBe('bad-komi');
});
