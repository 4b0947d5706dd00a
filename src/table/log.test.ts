import { describe, expect, it } from 'vitest';
import { botsOfKind } from '../bots/ids.ts';
import { frisbeeFor } from '../rules/frisbee.ts';
import { CREW_CLOCK, DEFAULT_GUARD } from './crew/seats.ts';
import type { TableEvent } from './events.ts';
import { newLog, replay } from './log.ts';
import { Game, PEOPLE, RATED, setupOf, TEAM } from './table.fixtures.ts';

const ledBy = (crew) => ({ ...PEOPLE, black: { name: 'Lead', crew } });
const ONE_STONE = { stones: { black: [1], white: [] }, toPlay: 'white' };

describe('a new log', () => {
  it.each([
    ['bad-size', setupOf(26)],
    ['bad-rules', setupOf(9, { rules: 'ing' as never, komi: 8 })],
    ['bad-komi', setupOf(9, { komi: Number.NaN })],
    ['bad-komi', setupOf(9, { komi: 6.3 })],
    ['bad-handicap', setupOf(5, { handicap: 2 })],
    ['bad-handicap', setupOf(5, { handicap: 25, placement: 'free' })],
    ['bad-clock', setupOf(9, { clock: { system: 'absolute', main: 0 } })],
    ['bad-name', setupOf(9, { players: { ...PEOPLE, white: { name: 'x'.repeat(41) } } })],
    ['bad-opening', setupOf(9, { opening: { stones: { black: [1], white: [1] }, toPlay: 'black' } })],
    ['bad-opening', setupOf(9, { opening: { ...ONE_STONE, firstMove: 1 } })],
    ['bad-opening', setupOf(9, { opening: { ...ONE_STONE, firstMove: 2 }, frisbee: frisbeeFor() })],
    ['bad-frisbee', setupOf(9, { frisbee: frisbeeFor(0.26) })],
    ['bad-crew', setupOf(9, { players: ledBy({ ...DEFAULT_GUARD, points: Number.NaN }) })],
    ['bad-crew', setupOf(9, { players: ledBy({ ...DEFAULT_GUARD, level: 'search' }) })],
    ['bad-clock', setupOf(9, { players: TEAM, delay: -1 })],
    ['crew-needs-main-time', setupOf(9, { players: TEAM, clock: { ...CREW_CLOCK, main: 0 } })],
    ['rated-has-computer-crew', setupOf(9, { ...RATED, players: ledBy(DEFAULT_GUARD) })],
    ['rated-needs-online', setupOf(9, { rated: true })],
    ['rated-needs-calls', setupOf(9, { rated: true, venue: 'online', calls: false })],
  ])('is refused with %s', (error, setup) => {
    expect(newLog(setup, 0)).toEqual({ ok: false, error });
  });

  it('takes any calm or ranked bot as the level of a guard', () => {
    for (const level of [...botsOfKind('calm'), ...botsOfKind('ranked')])
      expect(newLog(setupOf(9, { players: ledBy({ ...DEFAULT_GUARD, level }) }), 0).ok, level).toBe(true);
  });
});

describe('a stored log', () => {
  const { log } = new Game(9).play('E5');

  it('from a newer version is refused as such', () => {
    expect(replay([...log, { v: 2, at: 0, type: 'thrown' } as never])).toEqual({
      ok: false,
      error: 'newer-version',
    });
  });

  it.each([[null], [[]], [log.slice(1)], [[...log, log[1]]], [[...log, { v: 1, at: 0, type: 'accepted' }]]])(
    'that cannot have happened is refused: %#',
    (damaged) => {
      expect(replay(damaged as TableEvent[])).toEqual({ ok: false, error: 'damaged' });
    },
  );

  it.each([
    { at: 2 ** 53, type: 'idle-warned' },
    { at: 0, type: 'ended', outcome: { kind: 'count', winner: 'black' } },
    { at: 0, type: 'ended', outcome: { kind: 'resignation', winner: 'nobody' } },
  ])('that could not be shown is refused: %j', (event) => {
    expect(replay([...log, { v: 1, ...event }])).toEqual({ ok: false, error: 'damaged' });
  });
});
