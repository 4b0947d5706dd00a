import type { VNode } from 'preact';
import { type BotFace, describeBot } from '../../bots/descriptions.ts';
import { StoneIcon } from '../board/stone.tsx';

const INK = '#2b2622';

function Eyes({ y, apart, r = 2.4 }: { y: number; apart: number; r?: number }): VNode {
  return (
    <>
      {[32 - apart, 32 + apart].map((x) => (
        <g key={x}>
          <circle cx={x} cy={y} r={r} fill={INK} />
          <circle cx={x + r / 3} cy={y - r / 3} r={r / 3} fill="#fff" />
        </g>
      ))}
    </>
  );
}

function Line({ d, color = INK }: { d: string; color?: string }): VNode {
  return <path d={d} fill="none" stroke={color} stroke-width="1.8" stroke-linecap="round" />;
}

/** A circle on each side of the face. */
function Pair({ y, apart, r, fill }: { y: number; apart: number; r: number; fill: string }): VNode {
  return (
    <g fill={fill}>
      <circle cx={32 - apart} cy={y} r={r} />
      <circle cx={32 + apart} cy={y} r={r} />
    </g>
  );
}

function Ant({ at }: { at?: string }): VNode {
  return (
    <g transform={at}>
      <Line d="M26 24Q24 13 17 13M38 24Q40 13 47 13" color="#7c3a22" />
      <ellipse cx="32" cy="37" rx="17" ry="15" fill="#b9583a" />
      <Pair y={35} apart={7} r={5} fill="#fff" />
      <Eyes y={35} apart={6.5} />
      <Line d="M28 45q4 3 8 0" />
    </g>
  );
}

function Bird({
  cap,
  cheeks,
  beak,
  children,
}: Record<'cap' | 'cheeks' | 'beak', string> & { children?: VNode }): VNode {
  return (
    <>
      <circle cx="32" cy="35" r="20" fill={cap} />
      <path d="M14 41q0-14 10-14 5 0 8 5 3-5 8-5 10 0 10 14a19 19 0 0 1-36 0Z" fill={cheeks} />
      {children}
      <Eyes y={35} apart={8} />
      <path d="M27.5 39q4.5-4 9 0L32 47Z" fill={beak} />
    </>
  );
}

/** A background colour and a picture, 64 units across. */
type Drawing = readonly [string, () => VNode];

const FACES: Readonly<Record<BotFace, Drawing>> = {
  sparrow: ['#f0e6cf', () => <Bird cap="#9a6b43" cheeks="#efdcbc" beak="#6b5438" />],
  robin: ['#e2edd6', () => <Bird cap="#7d6a55" cheeks="#ee8a4b" beak="#4a3c2e" />],
  jay: [
    '#dbe9f6',
    () => (
      <Bird cap="#4a83c4" cheeks="#f2f6fa" beak="#39424e">
        <path d="M24 18 30 5l3 7 5-5 2 11Z" fill="#4a83c4" />
      </Bird>
    ),
  ],
  heron: [
    '#d5ebe6',
    () => (
      <Bird cap="#7f8f9c" cheeks="#f7f7f2" beak="#e9b33c">
        <Line d="M33 16q6-9 17-7M35 17q7-5 16-2" color="#46525c" />
      </Bird>
    ),
  ],
  falcon: [
    '#e6def0',
    () => (
      <Bird cap="#4c5566" cheeks="#eee4d2" beak="#e0a92f">
        <Line d="M23 39l-1 8M41 39l1 8" color="#4c5566" />
      </Bird>
    ),
  ],
  eagle: [
    '#8fb4d6',
    () => (
      <Bird cap="#fbfaf5" cheeks="#fbfaf5" beak="#eaa920">
        <Line d="M19 29l9 3M45 29l-9 3" />
      </Bird>
    ),
  ],
  pebble: [
    '#d7e8ea',
    () => (
      <>
        <path d="M10 39C10 25 20 17 33 17s21 9 21 21c0 10-9 14-22 14s-22-3-22-13Z" fill="#a3a9ad" />
        <Line d="M19 27q4-5 10-6" color="#cfd4d6" />
        <Pair y={40} apart={13} r={3.4} fill="#dba9a4" />
        <Line d="M21 34q3 3 6 0M37 34q3 3 6 0M28 41q4 4 8 0" />
      </>
    ),
  ],
  duckling: [
    '#cfe4f3',
    () => (
      <>
        <circle cx="32" cy="35" r="20" fill="#f8d65c" />
        <Line d="M32 16q-1-6-5-7M32 16q1-5 5-6" color="#e0b432" />
        <Eyes y={31} apart={9} />
        <ellipse cx="32" cy="41" rx="10" ry="5" fill="#ee8f35" />
        <Line d="M25 41q7 3 14 0" color="#b9611a" />
      </>
    ),
  ],
  frog: [
    '#e3efcd',
    () => (
      <>
        <ellipse cx="32" cy="39" rx="23" ry="15" fill="#6db05a" />
        <Pair y={24} apart={12} r={8.5} fill="#6db05a" />
        <Pair y={24} apart={12} r={5.5} fill="#fff" />
        <Eyes y={24} apart={11.5} r={3} />
        <Line d="M20 40q12 9 24 0" />
      </>
    ),
  ],
  turtle: [
    '#f1e6c6',
    () => (
      <>
        <path d="M6 44C6 24 17 12 32 12s26 12 26 32Z" fill="#4d7a56" />
        <Line d="M23 15l3 8h12l3-8M26 23l-8 8-8-1M38 23l8 8 8-1" color="#8cb48a" />
        <ellipse cx="32" cy="42" rx="14" ry="13" fill="#b2cb80" />
        <Eyes y={40} apart={6} r={2.2} />
        <Line d="M28 47q4 3 8 0" />
      </>
    ),
  ],
  otter: [
    '#c9e6e0',
    () => (
      <>
        <Pair y={22} apart={17} r={5} fill="#74492c" />
        <ellipse cx="32" cy="35" rx="22" ry="19" fill="#95633f" />
        <ellipse cx="32" cy="43" rx="14" ry="10" fill="#f0dfc6" />
        <Eyes y={30} apart={10} />
        <ellipse cx="32" cy="37" rx="4.5" ry="3" fill={INK} />
        <Line d="M32 39q0 6-5 5M32 39q0 6 5 5" />
        <Line d="M20 40l-11-2M20 44l-10 2M44 40l11-2M44 44l10 2" color="#fff" />
      </>
    ),
  ],
  owl: [
    '#d9d7ee',
    () => (
      <>
        <path
          d="M13 13l10 6q9-3 18 0l10-6q3 12 2 22c-1 13-9 20-21 20s-20-7-21-20q-1-10 2-22Z"
          fill="#7d6a5c"
        />
        <Pair y={33} apart={9} r={9.5} fill="#f3ead9" />
        <Pair y={33} apart={9} r={5.5} fill="#eab236" />
        <Eyes y={33} apart={9} r={3.2} />
        <path d="M28.5 39h7L32 47Z" fill="#e08a2e" />
      </>
    ),
  ],
  die: [
    '#ecd9e4',
    () => (
      <g transform="rotate(-10 32 32)">
        <rect x="15" y="15" width="34" height="34" rx="8" fill="#fff" stroke="#b79aab" />
        <Pair y={24} apart={8} r={3} fill={INK} />
        <Pair y={40} apart={8} r={3} fill={INK} />
        <circle cx="32" cy="32" r="3" fill="#c2453a" />
      </g>
    ),
  ],
  ant: ['#f3e0c8', () => <Ant />],
  ants: [
    '#f0d3b4',
    () => (
      <>
        <Ant at="translate(14 0) scale(.56)" />
        <Ant at="translate(1 21) scale(.56)" />
        <Ant at="translate(27 21) scale(.56)" />
      </>
    ),
  ],
  badger: [
    '#c9d6bd',
    () => (
      <>
        <Pair y={18} apart={16} r={6} fill="#4a4a50" />
        <path d="M11 32q2-16 21-16t21 16Q44 54 32 55 20 54 11 32Z" fill="#f7f4ee" />
        <path d="M19 20l8-3q1 18 3 31-12-10-11-28ZM45 20l-8-3q-1 18-3 31 12-10 11-28Z" fill="#4a4a50" />
        <Pair y={33} apart={8} r={3} fill="#fff" />
        <Eyes y={33} apart={8} r={2} />
        <circle cx="32" cy="51" r="3.5" fill={INK} />
      </>
    ),
  ],
  fox: [
    '#34445a',
    () => (
      <>
        <path d="M13 11l13 10h12l13-10 3 25L32 55 10 36Z" fill="#e57a32" />
        <path d="M10 36q16-1 22 15 6-16 22-15L32 55Z" fill="#fff6ea" />
        <path d="M16 17l6 5-7 5ZM48 17l-6 5 7 5Z" fill="#7a3414" />
        <Eyes y={34} apart={9} r={2.2} />
        <Line d="M19 29l8 3M45 29l-8 3" />
        <circle cx="32" cy="51" r="3" fill={INK} />
      </>
    ),
  ],
};

/** For a program that a server's operator has seated. */
const ENGINE: readonly [string, () => VNode] = [
  '#dfe3ea',
  () => (
    <>
      <Line d="M32 21v-8" />
      <circle cx="32" cy="12" r="3" fill="#b9583a" />
      <rect x="15" y="20" width="34" height="29" rx="7" fill="#94a3b8" />
      <Eyes y={32} apart={7} r={3} />
      <Line d="M26 41h12" />
    </>
  ),
];

/** A bot's face, or two stones for a game between people. */
export function Face({ bot }: { bot?: string }): VNode {
  if (bot === undefined)
    return (
      <span class="face pair">
        <StoneIcon color="black" />
        <StoneIcon color="white" />
      </span>
    );
  const described = describeBot(bot);
  const [background, picture] = described ? FACES[described.face] : ENGINE;
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      <circle cx="32" cy="32" r="32" fill={background} />
      {picture()}
    </svg>
  );
}
