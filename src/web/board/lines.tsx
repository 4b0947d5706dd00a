import type { VNode } from 'preact';
import { starPoints } from '../../rules/handicap.ts';
import { COLUMN_LETTERS, type Size } from '../../rules/point.ts';
import { centerOf, type Frame, STEP } from './geometry.ts';

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function Lines({ size }: { size: Size }): VNode {
  const right = (size.width - 1) * STEP;
  const bottom = (size.height - 1) * STEP;
  const inner = [
    ...upTo(size.width - 2).map((column) => `M${(column + 1) * STEP} 0V${bottom}`),
    ...upTo(size.height - 2).map((row) => `M0 ${(row + 1) * STEP}H${right}`),
  ];
  return (
    <g class="lines">
      <path d={inner.join('')} />
      <rect width={right} height={bottom} />
      {starPoints(size).map((point) => {
        const { x, y } = centerOf(size, point);
        return <circle key={point} cx={x} cy={y} r={5 + Math.max(size.width, size.height) / 3.5} />;
      })}
    </g>
  );
}

export function Coordinates({ size, frame }: { size: Size; frame: Frame }): VNode {
  const offset = (frame.margin + STEP / 2) / 2 - 2;
  const bothSides = (lines: number): number[] => [-offset, (lines - 1) * STEP + offset];
  return (
    <g class="coordinates" style={{ '--lettering': `${frame.lettering}px` }}>
      {bothSides(size.height).map((y) =>
        upTo(size.width).map((column) => (
          <text key={column} x={column * STEP} y={y}>
            {COLUMN_LETTERS[column]}
          </text>
        )),
      )}
      {bothSides(size.width).map((x) =>
        upTo(size.height).map((row) => (
          <text key={row} x={x} y={row * STEP}>
            {size.height - row}
          </text>
        )),
      )}
    </g>
  );
}
