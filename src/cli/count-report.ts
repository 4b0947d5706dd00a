import { type ByColor, COLORS, type Color } from '../rules/color.ts';
import { type Count, formatMargin, leader, type RowKind } from '../rules/count.ts';
import { drawBoard, glyphOf } from '../rules/diagram.ts';
import type { DeathReason, Findings } from '../rules/findings.ts';
import { formatMove, type Point, sortPoints } from '../rules/point.ts';
import type { Position } from '../rules/position.ts';
import type { RulesName } from '../rules/rule-set.ts';
import { countInStones, formatStones } from '../rules/stone-count.ts';

export const NAMES: ByColor<string> = { black: 'Black', white: 'White' };

const RULES_TITLES: Readonly<Record<RulesName, string>> = {
  chinese: 'Chinese',
  japanese: 'Japanese',
  aga: 'AGA',
  'new-zealand': 'New Zealand',
  'tromp-taylor': 'Tromp-Taylor',
};

const ROW_TITLES: Readonly<Record<RowKind, string>> = {
  territory: 'Territory',
  stones: 'Stones',
  prisoners: 'Prisoners',
  'pass-stones': 'Pass stones',
  handicap: 'Handicap',
  komi: 'Komi',
};

const DEATHS: Readonly<Record<DeathReason, string>> = {
  'in-atari': 'one liberty left, and running does not help',
  'no-eyes': 'no eye, and no room to make one',
  'one-eye': 'some room, but not enough for two eyes',
};

type Remarks = Pick<Findings, 'deadGroups' | 'open'>;

const MOST_POINTS_LISTED = 12;

/** The board with its territory, the reasons for whatever is not plain, and the sum. */
export function describeCount(position: Position, count: Count, findings: Remarks): string {
  return [
    drawCount(position, count, findings),
    reasons(position, count, findings).join('\n'),
    sum(position, count),
  ]
    .filter((part) => part !== '')
    .join('\n\n');
}

export function describeOutcome(margin: number): string {
  const winner = leader(margin);
  if (!winner) return 'The game is a draw.';
  const points = Math.abs(margin);
  return `${NAMES[winner]} wins by ${points} ${points === 1 ? 'point' : 'points'} (${formatMargin(margin)}).`;
}

export function listPoints({ terms }: Position, points: readonly Point[]): string {
  const names = sortPoints(points).map((point) => formatMove(terms.size, point));
  const more = names.length - MOST_POINTS_LISTED;
  return names.slice(0, MOST_POINTS_LISTED).join(' ') + (more > 0 ? ` and ${more} more` : '');
}

function drawCount({ board }: Position, { dead, territory }: Count, { open }: Remarks): string {
  const diagram = drawBoard(board.size, (point) => {
    const stone = board.cells[point];
    if (stone) return dead.includes(point) ? glyphOf(stone).toLowerCase() : glyphOf(stone);
    return open.includes(point) ? '?' : (territory[point]?.[0] ?? '.');
  });
  const key = ['X Black', 'O White', 'b w territory'];
  if (dead.length > 0) key.push('x o dead');
  if (open.length > 0) key.push('? still to be played');
  return `${diagram}\n\n${key.join('   ')}`;
}

function reasons(position: Position, count: Count, { deadGroups, open }: Remarks): string[] {
  const lines = deadGroups
    .filter(({ stones }) => count.dead.includes(stones[0]))
    .map(
      ({ color, stones, reason }) =>
        `Dead, ${NAMES[color]} at ${listPoints(position, stones)}: ${DEATHS[reason]}.`,
    );
  const note = (title: string, points: readonly Point[], cause: string): void => {
    if (points.length > 0) lines.push(`${title} at ${listPoints(position, points)}: ${cause}.`);
  };
  const byTerritory = count.method === 'territory';
  note('Open', open, 'the border is not closed');
  if (open.length > 0) return lines;
  note(
    'Seki',
    count.seki,
    `neither side can capture${byTerritory ? ', and eyes in seki are not territory' : ''}`,
  );
  note('Not territory', byTerritory ? count.mustFill : [], 'the owner must connect there in the end');
  note('Neutral', count.neutral, 'neither side surrounds them');
  return lines;
}

function sum({ terms }: Position, count: Count): string {
  const { tallies } = count;
  const row = (title: string, cell: (color: Color) => string | number | undefined): string =>
    (title.padEnd(18) + COLORS.map((color) => String(cell(color) ?? '').padStart(8)).join('')).trimEnd();
  // White's sum has every kind of row that Black's has.
  const lines = [
    row(`${RULES_TITLES[terms.rules]} rules`, (color) => NAMES[color]),
    ...tallies.white.rows.map(({ kind }) =>
      row(ROW_TITLES[kind], (color) => tallies[color].rows.find((other) => other.kind === kind)?.points),
    ),
    row('Total', (color) => tallies[color].total),
  ];
  if (terms.rules === 'chinese') {
    const { stones, par } = countInStones(count);
    lines.push(
      '',
      `Counted in stones, Black has ${formatStones(stones.black)} and needs more than ${formatStones(par.black)}.`,
    );
  }
  return lines.join('\n');
}
