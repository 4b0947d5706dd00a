import { expect, it } from 'vitest';
import { entryFor, planFor } from './arena.fixtures.ts';
import { crossTableCsv, crossTableHtml } from './cross-table.ts';
import { sprtState, standingsOf } from './standings.ts';
import { describeSettings, warningsOn } from './wording.ts';

const standings = (names, entries, engine = 'Toy 1') =>
  standingsOf(
    planFor(names),
    names.map(() => ({ engine, blind: false })),
    entries,
  );

it('tallies by colour, counts a draw, and leaves out a void game', () => {
  const entries = [
    entryFor(3, 'a', 'b', null),
    entryFor(1, 'a', 'b', 'black'),
    entryFor(2, 'b', 'a', 'black'),
    entryFor(4, 'b', 'a', null, { ending: 'void', reason: 'b refused.' }),
  ];
  const found = standings(['a', 'b'], entries);
  expect(found.players[0]).toMatchObject({
    ...{ wins: 1, draws: 1, losses: 1, secondsPerMove: 0.5, rating: { elo: 0 } },
    asBlack: { wins: 1, draws: 1, losses: 0 },
    asWhite: { wins: 0, draws: 0, losses: 1 },
  });
  expect(warningsOn(found)).toEqual(['Void, and left out of the tally: 1 game (4).']);
  expect(describeSettings(found)[0]).toContain(
    'chinese rules (area counting, positional superko, suicide forbidden)',
  );
});

it('warns of duplicates, and of a claim that names another winner', () => {
  const claiming = (claim) => ({ white: { name: 'b', claim, moves: 1, seconds: 1 } });
  const entries = [
    entryFor(1, 'a', 'b', 'black', claiming('B+9')),
    entryFor(2, 'a', 'c', 'black', { fingerprint: 'game 1' }),
    entryFor(3, 'a', 'b', 'black', { fingerprint: 'game 1', ...claiming('W+1') }),
  ];
  expect(warningsOn(standings(['a', 'b', 'c'], entries))).toEqual([
    'An engine claims another winner than the referee: 1 game (3).',
    expect.stringContaining('Duplicates: 1 game (3 repeats 1).'),
  ]);
});

it('takes games into the sequential test in pairs and in order', () => {
  const sweep = Array.from({ length: 30 }, (_, index) => entryFor(index + 1, 'a', 'b', 'black'));
  const test = { elo0: 0, elo1: 100 };
  expect(sprtState('a', sweep, test)).toMatchObject({ accepted: 'elo1', games: 12 });
  expect(sprtState('b', sweep, test)).toMatchObject({ accepted: 'elo0', games: 10 });
  expect(sprtState('a', sweep.toSpliced(5, 1), test)).toMatchObject({ accepted: null, games: 4 });
});

const ROUND_ROBIN = [
  entryFor(1, 'a', 'b', 'white'),
  entryFor(2, 'a', 'c', null),
  entryFor(3, 'b', 'c', 'black'),
];

it('writes the cross table as CSV, best first', () => {
  expect(
    crossTableCsv(standings(['a', 'b', 'c'], ROUND_ROBIN))
      .split('\r\n')
      .slice(0, 3),
  ).toEqual([
    'player,engine,games,wins,draws,losses,points,elo,elo_low,elo_high,vs b,vs a,vs c',
    expect.stringMatching(/^b,Toy 1,2,2,0,0,2,127,-\d+,\d+,,1,1$/),
    expect.stringMatching(/^a,Toy 1,2,0,1,1,0.5,-64,-\d+,\d+,0,,0.5$/),
  ]);
});

it("keeps an engine's words as text in a spreadsheet and on the page", () => {
  const hostile = '=1+1, "<script>"';
  const entries = [entryFor(1, 'a', 'b', 'white', { reason: hostile })];
  const found = standings(['a', 'b'], entries, hostile);
  expect(crossTableCsv(found)).toContain(`a,"'=1+1, ""<script>""",1,`);
  const page = crossTableHtml(found);
  expect(page.match(/&#60;script&#62;/g)).toHaveLength(3);
  expect(page).not.toMatch(/<script|<link|src=|https?:/);
});
