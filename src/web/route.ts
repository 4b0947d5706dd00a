// Addresses are fragments, which every static host can serve.
import { signal } from '@preact/signals';

const PAGES = ['new', 'games', 'settings', 'rules'] as const;

/** Parts of the app that are loaded when first visited. Each reads the rest of the address itself. */
const SECTIONS = ['online', 'lessons', 'review', 'swarm'] as const;

export type Section = (typeof SECTIONS)[number];

export type Route =
  | { readonly page: 'home' | (typeof PAGES)[number] }
  /** `from` is where the game was started, and leads back to. */
  | { readonly page: 'game'; readonly id: string; readonly from?: Route }
  | { readonly page: Section; readonly path?: readonly string[] };

export interface SectionProps {
  /** What follows the section's name in the address, split at the slashes. */
  readonly path: readonly string[];
}

export function addressOf(to: Route): string {
  if (to.page === 'game') return `#/game/${to.id}${to.from ? addressOf(to.from).slice(1) : ''}`;
  if (to.page === 'home') return '#/';
  return ['#', to.page, ...(('path' in to && to.path) || [])].join('/');
}

function routeAt(address: string): Route {
  const [, name, ...path] = address.split('/').filter(Boolean);
  const [id, ...origin] = path;
  if (name === 'game' && id)
    return { page: 'game', id, from: origin.length > 0 ? routeAt(['#', ...origin].join('/')) : undefined };
  const section = SECTIONS.find((page) => page === name);
  return section ? { page: section, path } : { page: PAGES.find((page) => page === name) ?? 'home' };
}

export const route = signal(routeAt(location.hash));

addEventListener('hashchange', () => {
  route.value = routeAt(location.hash);
});

/** With `replace`, the browser's Back button skips the address that is left. */
export function goTo(to: Route, { replace = false } = {}): void {
  if (replace) location.replace(addressOf(to));
  else location.hash = addressOf(to);
}
