// Efforts are worked out from the size of the board, so a slip in one of them shows only on some sizes.

import { describe, expect, it } from 'vitest';
import { SAMPLE_BOTS } from '../bots/bots.fixtures.ts';
import { describeBot } from '../bots/descriptions.ts';
import { adviceOf } from '../coach/crew.ts';
import { hintFor } from '../coach/hint.ts';
import { wholeReview } from '../coach/review/review.ts';
import { Analysis } from '../engine/search/analysis.ts';
import { loadAnalysis } from '../engine/search/load-analysis.ts';
import { MAX_LINES, MIN_LINES, square } from '../rules/point.ts';
import { history, play, startPosition, termsFor } from '../rules/position.ts';
import { recordOf } from '../rules/record.ts';
import { DEFAULT_GUARD } from '../table/crew/seats.ts';
import { localMinds } from './local-minds.ts';

const SQUARES = Array.from({ length: MAX_LINES - MIN_LINES + 1 }, (_, index) => square(MIN_LINES + index));

/** Two halves with eyes along their outer edges, and a gap between them at the top: quick to judge on any board. */
function nearlyFull(size) {
  const { width, height } = size;
  const cells = Array.from({ length: width * height }, (_, point) => {
    const [column, row] = [point % width, Math.floor(point / width)];
    if ((column === 0 || column === width - 1) && row % 2 === 0) return null;
    return row < 2 && Math.abs(column - width / 2) <= 1 ? null : column < width / 2 ? 'black' : 'white';
  });
  return play(startPosition(termsFor(size), { size, cells }), 'pass').value;
}

describe.each([...SQUARES, { width: 7, height: 11 }])('on $width by $height lines', (size) => {
  const position = nearlyFull(size);
  const record = recordOf(position);
  const minds = localMinds({ seed: 1, playouts: 10, mayResign: false });

  it('every bot that claims the board, and the hint, have a legal move', async () => {
    const choices = [await hintFor(position, await loadAnalysis())];
    const fits = ({ fewestLines, mostLines }) =>
      Object.values(size).every((lines) => lines >= fewestLines && lines <= mostLines);
    for (const { id: bot, boards } of SAMPLE_BOTS.map((id) => describeBot(id)))
      if (fits(boards)) choices.push(await minds.choose({ bot, record }));
    expect(choices.filter(({ move }) => !play(position, move).ok)).toEqual([]);
  });

  it('the review, the crew and the referee answer', async () => {
    const review = wholeReview(
      { positions: history(position), turns: record.turns },
      new Analysis(),
      undefined,
      0.02,
    );
    expect(review.appraisals.map(({ margin }) => Number.isFinite(margin))).toEqual([true, true]);
    const advice = await adviceOf(position, { crew: DEFAULT_GUARD, given: 0 }, new Analysis(), {
      playouts: 15,
    });
    expect(advice.rejected.filter((move) => !play(position, move).ok)).toEqual([]);
    expect((await minds.examine(record)).open.every(Number.isInteger)).toBe(true);
  });
});
