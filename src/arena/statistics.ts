/** Games from one player's side. */
export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** An estimate with its 95% interval, in Elo points. A clean sweep makes two of the three infinite. */
export interface Estimate {
  readonly elo: number;
  readonly low: number;
  readonly high: number;
}

/** A sequential test of whether the first player's lead is `elo0` or `elo1`. */
export interface Sprt {
  readonly elo0: number;
  readonly elo1: number;
}

const Z_95 = 1.959964;
const ELO_PER_LOGIT = 400 / Math.LN10;
/** The chance of accepting the wrong one of the two, either way. */
const SPRT_ERROR = 0.05;
export const SPRT_BOUND = Math.log((1 - SPRT_ERROR) / SPRT_ERROR);
const NEWTON_STEPS = 50;

export const gamesIn = ({ wins, draws, losses }: Tally): number => wins + draws + losses;
export const pointsIn = ({ wins, draws }: Tally): number => wins + draws / 2;

const eloOf = (share: number): number => ELO_PER_LOGIT * Math.log(share / (1 - share));
const shareOf = (elo: number): number => 1 / (1 + Math.exp(-elo / ELO_PER_LOGIT));

/** By Wilson's interval, which stays honest for few games and for a sweep. Null with no games. */
export function leadOf(tally: Tally): Estimate | null {
  const games = gamesIn(tally);
  if (games === 0) return null;
  const share = pointsIn(tally) / games;
  const pull = Z_95 ** 2 / games;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return {
    elo: eloOf(share),
    low: eloOf(share === 0 ? 0 : centre - reach),
    high: eloOf(share === 1 ? 1 : centre + reach),
  };
}

/** The log-likelihood ratio of `elo1` against `elo0`. A draw is half a win and half a loss. */
export function evidenceOf(tally: Tally, { elo0, elo1 }: Sprt): number {
  const [weak, strong] = [shareOf(elo0), shareOf(elo1)];
  const won = pointsIn(tally);
  return won * Math.log(strong / weak) + (gamesIn(tally) - won) * Math.log((1 - strong) / (1 - weak));
}

/**
 * The Bradley-Terry ratings of a round robin, about a mean of 0. `tallies[a][b]` is a's record against b.
 * Every two players are given one more game, a draw, which keeps a sweep finite.
 */
export function ratingsOf(tallies: readonly (readonly Tally[])[]): Estimate[] {
  const players = tallies.length;
  let ratings = tallies.map(() => 0);
  let covariance: number[][] = [];
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const expected = tallies.map((row, a) => row.map((_, b) => shareOf(ratings[a] - ratings[b])));
    const surplus = tallies.map((row, a) =>
      sum(row.map((tally, b) => pointsIn(tally) + 0.5 - (gamesIn(tally) + 1) * expected[a][b])),
    );
    const weights = tallies.map((row, a) =>
      row.map((tally, b) => (a === b ? 0 : (gamesIn(tally) + 1) * expected[a][b] * expected[b][a])),
    );
    // Only differences are known. Adding a constant makes the matrix invertible and fixes the mean.
    const information = weights.map((row, a) =>
      row.map((weight, b) => (a === b ? sum(row) : -weight) + 1 / players),
    );
    covariance = inverse(information).map((row) => row.map((value) => value - 1 / players));
    ratings = ratings.map(
      (rating, a) => rating + ELO_PER_LOGIT * sum(covariance[a].map((value, b) => value * surplus[b])),
    );
  }
  return ratings.map((elo, a) => {
    const reach = Z_95 * ELO_PER_LOGIT * Math.sqrt(covariance[a][a]);
    return { elo, low: elo - reach, high: elo + reach };
  });
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** By Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0. */
function inverse(matrix: readonly (readonly number[])[]): number[][] {
  let rows = matrix.map((row, a) => [...row, ...row.map((_, b) => Number(a === b))]);
  for (let pivot = 0; pivot < rows.length; pivot++) {
    const unit = rows[pivot].map((value, _, row) => value / row[pivot]);
    rows = rows.map((row, a) => (a === pivot ? unit : row.map((value, b) => value - row[pivot] * unit[b])));
  }
  return rows.map((row) => row.slice(rows.length));
}
