import { expect, it } from 'vitest';
import { Random } from '../engine/random.ts';
import { evidenceOf, leadOf, ratingsOf, SPRT_BOUND } from './statistics.ts';

const tally = (wins, losses, draws = 0) => ({ wins, draws, losses });
const rounded = ({ elo, low, high }) => [elo, low, high].map(Math.round);
const chance = (lead) => 1 / (1 + 10 ** (-lead / 400));

function simulate(lead, games, random) {
  const wins = Array.from({ length: games }, () => random.fraction()).filter(
    (roll) => roll < chance(lead),
  ).length;
  return tally(wins, games - wins);
}

const shareOf = (trials, test) => Array.from({ length: trials }, test).filter(Boolean).length / trials;

it("gives Elo with Wilson's interval, a draw being half a win", () => {
  // 75 of 100 has the interval 0.657 to 0.825.
  expect(rounded(leadOf(tally(75, 25)))).toEqual([191, 113, 269]);
  expect(leadOf(tally(70, 20, 10))).toEqual(leadOf(tally(75, 25)));
  expect(rounded(leadOf(tally(10, 0)))).toEqual([Infinity, 166, Infinity]);
  expect(rounded(leadOf(tally(0, 10)))).toEqual([-Infinity, -Infinity, -166]);
  expect(leadOf(tally(0, 0))).toBeNull();
});

it.each([0, 150, 400])('holds a true lead of %d in about 95%% of its intervals', (lead) => {
  const random = new Random(lead);
  const covered = shareOf(2000, () => {
    const { low, high } = leadOf(simulate(lead, 40, random));
    return low <= lead && lead <= high;
  });
  expect(covered).toBeGreaterThan(0.925);
  expect(covered).toBeLessThan(0.98);
});

it.each([
  [0, 1],
  [80, -1],
])('accepts the wrong side of a true lead of %d in about 5%% of sequential tests', (lead, wrongSign) => {
  const random = new Random(7);
  const wrong = shareOf(1000, () => {
    let llr = 0;
    while (Math.abs(llr) < SPRT_BOUND) llr += evidenceOf(simulate(lead, 2, random), { elo0: 0, elo1: 80 });
    return Math.sign(llr) === wrongSign;
  });
  expect(wrong).toBeGreaterThan(0.02);
  expect(wrong).toBeLessThan(0.065);
});

function roundRobin(count, play) {
  const table = Array.from({ length: count }, () => Array(count).fill(tally(0, 0)));
  for (let a = 0; a < count; a++) {
    for (let b = a + 1; b < count; b++) {
      table[a][b] = play(a, b);
      table[b][a] = tally(table[a][b].losses, table[a][b].wins);
    }
  }
  return table;
}

it('finds the ratings behind a round robin, within their intervals', () => {
  const truth = [200, 50, -100, -150];
  const random = new Random(3);
  const covered = shareOf(300, (_, trial) => {
    const { low, high } = ratingsOf(roundRobin(4, (a, b) => simulate(truth[a] - truth[b], 40, random)))[
      trial % 4
    ];
    return low <= truth[trial % 4] && truth[trial % 4] <= high;
  });
  expect(covered).toBeGreaterThan(0.92);
  expect(covered).toBeLessThan(0.99);
});

it.each([0, 1, 5000])('keeps the ratings of sweeps of %d games finite, in order and about 0', (games) => {
  const ratings = ratingsOf(roundRobin(6, () => tally(games, 0)));
  const elos = ratings.map(({ elo }) => elo);
  expect(ratings.flatMap(rounded).every(Number.isFinite)).toBe(true);
  expect(elos).toEqual(elos.toSorted((a, b) => b - a));
  expect(elos.reduce((a, b) => a + b)).toBeCloseTo(0);
});
