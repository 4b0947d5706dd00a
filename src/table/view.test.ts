import { describe, expect, it } from 'vitest';
import { GAP, Game, RATED, TEAM } from './table.fixtures.ts';
import { viewKey } from './view.ts';

const atCount = (choices: object, open: string) => new Game(GAP, choices).count({ open });

function afterFailedCall(choices: object, open: string) {
  const game = new Game(GAP, choices).play('pass G1 pass G2 pass G3');
  game.send('black', 'call-referee');
  game.send('host', 'verdict', { decidedFor: null, findings: game.findings({ open }) });
  return game;
}

describe.each([
  ['a count', atCount, 'phase'],
  ['a failed call', afterFailedCall, 'dismissal'],
] as const)('open borders at %s', (_, reach, field) => {
  it('are shown in an unrated game, and to a moderator', () => {
    expect(reach({}, 'D1').view('black')[field]).toMatchObject({ unfinished: true, open: [45] });
    expect(reach(RATED, 'D1').view('moderator')[field]).toMatchObject({ unfinished: true, open: [45] });
  });

  it.each(['black', 'white', 'spectator'] as const)(
    'are only said to exist to %s in a rated game',
    (viewer) => {
      const [one, other] = [reach(RATED, 'D1').view(viewer), reach(RATED, 'A1 B1 A5').view(viewer)];
      expect(one[field]).toMatchObject({ unfinished: true });
      expect(one).toEqual(other);
    },
  );
});

it('keeps a bot’s reasons out of a rated game', () => {
  const reasonIn = (game: Game) =>
    game.send('black', 'play', { move: 0, reason: 'corner' }) && game.view('white').reason;
  expect([reasonIn(new Game(9)), reasonIn(new Game(9, RATED))]).toEqual(['corner', null]);
});

it.each([
  ['an unrated game', {}, 1],
  ['a game without hints', { hints: false }, 2],
  ['a rated game', RATED, 2],
  ['a crew game', { players: TEAM }, 6],
])('gives viewers of %s the same key only if they see the same', (_, choices, different) => {
  const game = 'players' in choices ? new Game(GAP, choices) : atCount(choices, 'D1');
  const views = new Map();
  for (const viewer of ['black', 'white', 'black-crew', 'white-crew', 'spectator', 'moderator'] as const) {
    const key = viewKey(game.table.setup, viewer);
    if (views.has(key)) expect(game.view(viewer)).toEqual(views.get(key));
    views.set(key, game.view(viewer));
  }
  expect(views.size).toBe(different);
});
