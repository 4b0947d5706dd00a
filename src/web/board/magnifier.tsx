import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { boardText } from '../../messages/board.ts';
import { columnOf, type Point, pointAt, rowOf, type Size } from '../../rules/point.ts';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { STEP } from './geometry.ts';

const FEWEST_FINE_LINES = 13;

/** Whether a board's points are smaller than a fingertip on a phone. */
export function isFine({ width, height }: Size): boolean {
  return Math.max(width, height) >= FEWEST_FINE_LINES;
}

interface Props {
  readonly size: Size;
  /** The point that a first tap has chosen. */
  readonly point: Point;
  /** The points that are shown on each side of it. */
  readonly reach: number;
  /** The board's drawing. */
  readonly children: ComponentChildren;
  onPick(point: Point): void;
}

/**
 * The surroundings of a point, enlarged, in the far corner of a small board. A tap on it is a tap on the board. It
 * holds still meanwhile, so that a second tap meets the same point.
 */
export function Magnifier({ size, point, reach, children, onPick }: Props): VNode | null {
  const view = useRef({ middle: point, picked: point });
  const [closedFor, setClosedFor] = useState<Point | null>(null);
  if (point !== view.current.picked) view.current = { middle: point, picked: point };
  if (closedFor === point) return null;
  const across = 2 * reach + 1;
  const [column, row] = [columnOf(size, view.current.middle), rowOf(size, view.current.middle)];

  function onClick({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }): void {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const offset = (pixels: number): number => Math.floor((across * pixels) / width) - reach;
    const picked = pointAt(size, column + offset(clientX - left), row + offset(clientY - top));
    if (picked === null) return;
    view.current.picked = picked;
    onPick(picked);
  }

  const corner = `${2 * row < size.height ? 'bottom' : 'top'} ${2 * column < size.width ? 'right' : 'left'}`;
  const box = [column - reach - 0.5, row - reach - 0.5, across, across].map((steps) => steps * STEP);
  return (
    <div class={`magnifier ${corner}`}>
      <svg viewBox={box.join(' ')} aria-hidden="true" onClick={onClick}>
        {children}
      </svg>
      <Button look="icon" label={boardText('closeMagnifier')} onPress={() => setClosedFor(point)}>
        <Icon name="close" />
      </Button>
    </div>
  );
}
