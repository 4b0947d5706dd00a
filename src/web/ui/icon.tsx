import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'M6 6l12 12M18 6L6 18',
  pause: 'M9 6v12M15 6v12',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  delete: 'M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  play: 'M8 5l11 7-11 7z',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  crew: 'M9 11a3 3 0 100-6 3 3 0 000 6M3 19a6 5 0 0112 0M16 5a3 3 0 010 6M18 14q3 1.5 3 5',
  review: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  scales: 'M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 2.5 0 006 0zM19 7l-3 7a3 2.5 0 006 0z',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  check: 'M5 13l5 5 9-11',
};

export function Icon({ name }: { name: keyof typeof PATHS }): VNode {
  return (
    <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
