import type { VNode } from 'preact';
import type { Color } from '../../rules/color.ts';

const RADIUS = 48;

/** The growth lines of a clam shell, as arcs across a white stone. */
const SHELL_LINES = [-36, -27, -19, -10, -3, 6, 13, 22, 30]
  .map((y) => {
    const reach = Math.floor(Math.sqrt((RADIUS - 3) ** 2 - y ** 2));
    return `M${-reach} ${y}Q0 ${y + reach / 4} ${reach} ${y}`;
  })
  .join('');

/** The gradients that every stone on the page refers to. */
export function StonePaints(): VNode {
  return (
    <svg class="paints" aria-hidden="true">
      <radialGradient id="black-stone" cx=".36" cy=".3" r=".75" fx=".32" fy=".24">
        <stop offset="0" stop-color="#74787d" />
        <stop offset=".22" stop-color="#3d4044" />
        <stop offset=".6" stop-color="#191a1c" />
        <stop offset="1" stop-color="#070708" />
      </radialGradient>
      <radialGradient id="white-stone" cx=".4" cy=".35" r=".7" fx=".33" fy=".26">
        <stop offset="0" stop-color="#fff" />
        <stop offset=".5" stop-color="#f6f4ee" />
        <stop offset=".82" stop-color="#dedbd2" />
        <stop offset="1" stop-color="#b9b5aa" />
      </radialGradient>
      <radialGradient id="stone-shadow">
        <stop offset=".72" stop-color="#2a1602" stop-opacity=".5" />
        <stop offset="1" stop-color="#2a1602" stop-opacity="0" />
      </radialGradient>
    </svg>
  );
}

/** A stone at the origin. `grain` turns a white stone's markings, so that no two neighbours look alike. */
export function Stone({ color, grain }: { color: Color; grain?: number }): VNode {
  return (
    <>
      <circle r={RADIUS} fill={`url(#${color}-stone)`} />
      {color === 'white' && grain !== undefined && (
        <path class="shell" d={SHELL_LINES} transform={`rotate(${(grain * 137) % 360})`} />
      )}
    </>
  );
}

/** A stone among words. */
export function StoneIcon({ color }: { color: Color }): VNode {
  return (
    <svg class={`stone-icon ${color}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <Stone color={color} />
    </svg>
  );
}
