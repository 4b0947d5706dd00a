import { columnOf, type Point, rowOf, type Size } from '../../rules/point.ts';

/** The distance between lines, in the drawing's units. The top left point is at 0, 0. */
export const STEP = 100;

export function centerOf(size: Size, point: Point): { x: number; y: number } {
  return { x: columnOf(size, point) * STEP, y: rowOf(size, point) * STEP };
}

export function placeAt(size: Size, point: Point): string {
  const { x, y } = centerOf(size, point);
  return `translate(${x} ${y})`;
}

export interface Frame {
  /** The wood beyond the outer lines. */
  readonly margin: number;
  readonly width: number;
  readonly height: number;
  /** The height of the coordinates' letters. */
  readonly lettering: number;
}

/** A wide rim has room for coordinates, and for discs that fall off the lines. */
export function frameOf({ width, height }: Size, hasWideRim: boolean): Frame {
  // On a large board the lines are close, so letters of a readable size take more of a step.
  const lettering = Math.min(52, 9 + 2.1 * Math.max(width, height));
  const margin = hasWideRim ? Math.max(92, 54 + 1.35 * lettering) : 64;
  return {
    margin,
    lettering,
    width: (width - 1) * STEP + 2 * margin,
    height: (height - 1) * STEP + 2 * margin,
  };
}
