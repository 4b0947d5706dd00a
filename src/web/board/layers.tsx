import type { VNode } from 'preact';
import { type Color, opponent } from '../../rules/color.ts';
import { allPoints, type Point, type Size } from '../../rules/point.ts';
import { centerOf, placeAt, STEP } from './geometry.ts';
import { MARK_KINDS, type MarkKind, type Scene } from './scene.ts';
import { Stone } from './stone.tsx';

export function Stones({ scene: { board, last, dead = [], labels } }: { scene: Scene }): VNode {
  const { size, cells } = board;
  const stones = allPoints(size).flatMap((point) => {
    const color = cells[point];
    const state = dead.includes(point) ? 'dead' : point === last?.move ? 'new' : '';
    return color ? [{ point, color, state }] : [];
  });
  // Shadows come first, so that none falls on a neighbouring stone.
  return (
    <>
      {stones.map(({ point, state }) => (
        <g key={`shadow ${point}`} transform={placeAt(size, point)}>
          <circle class={`shadow ${state}`} cx="4" cy="7" r="55" fill="url(#stone-shadow)" />
        </g>
      ))}
      {stones.map(({ point, color, state }) => (
        <g key={point} transform={placeAt(size, point)}>
          <g class={`stone ${color} ${state}`}>
            <Stone color={color} grain={point} />
            {state === 'new' && !labels?.[point] && <circle class="last" r="21" />}
          </g>
        </g>
      ))}
    </>
  );
}

/** The stones that the last move took: they are lifted, and leave a trace until the next move. */
export function Captures({ scene: { board, last } }: { scene: Scene }): VNode | null {
  if (!last || last.move === 'pass') return null;
  const color = board.cells[last.move] ? opponent(last.color) : last.color;
  return (
    <g key={last.move}>
      {last.captured.map((point) => (
        <g key={point} transform={placeAt(board.size, point)}>
          <circle class={`trace ${color}`} r="30" />
          <g class="captured">
            <Stone color={color} />
          </g>
        </g>
      ))}
    </g>
  );
}

export function Territory({ scene: { board, territory = [] } }: { scene: Scene }): VNode {
  return (
    <g>
      {allPoints(board.size).map((point) => {
        const { x, y } = centerOf(board.size, point);
        const owner = territory[point];
        return (
          owner && (
            <rect
              key={point}
              class={`territory ${owner}`}
              x={x - 15}
              y={y - 15}
              width="30"
              height="30"
              rx="5"
            />
          )
        );
      })}
    </g>
  );
}

/** They differ in shape as well as in colour. */
const SHAPES: Readonly<Record<MarkKind, () => VNode>> = {
  open: () => <path d="M0-19 19 0 0 19-19 0Z" />,
  danger: () => <path d="M0-24 23 16H-23Z" />,
  liberty: () => <circle r="13" />,
  chance: () => <circle r="30" />,
  focus: () => <circle r="46" />,
  good: () => <circle r="38" />,
  bad: () => <path d="M-22-22 22 22M22-22-22 22" />,
};

export function Marks({ scene: { board, marks = {} } }: { scene: Scene }): VNode {
  return (
    <g>
      {MARK_KINDS.map((kind) =>
        marks[kind]?.map((point) => (
          <g key={point} class={`mark ${kind}`} transform={placeAt(board.size, point)}>
            {SHAPES[kind]()}
          </g>
        )),
      )}
    </g>
  );
}

/** A stone that is not played yet. Guide lines show where it is when a finger hides it. */
export function Ghost(props: { size: Size; point: Point; color: Color; guided: boolean }): VNode {
  const { size, point, color, guided } = props;
  const { x, y } = centerOf(size, point);
  return (
    <g class={guided ? 'ghost guided' : 'ghost'}>
      {guided && (
        <path class="guides" d={`M0 ${y}H${(size.width - 1) * STEP}M${x} 0V${(size.height - 1) * STEP}`} />
      )}
      <g class="stone" transform={placeAt(size, point)}>
        <Stone color={color} />
      </g>
    </g>
  );
}
