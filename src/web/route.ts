// Addresses are fragments, which every static host can serve.
import { signal } from '@preact/signals';

const PAGES = ['new', 'games', 'rules', 'settings'] as const;

export type Route =
  { readonly page: 'home' | (typeof PAGES)[number] } | { readonly page: 'game'; readonly id: string };

export function addressOf(to: Route): string {
  if (to.page === 'game') return `#/game/${to.id}`;
  return to.page === 'home' ? '#/' : `#/${to.page}`;
}

function routeAt(address: string): Route {
  const [, name, id] = address.split('/');
  if (name === 'game' && id) return { page: 'game', id };
  return { page: PAGES.find((page) => page === name) ?? 'home' };
}

export const route = signal(routeAt(location.hash));

addEventListener('hashchange', () => {
  route.value = routeAt(location.hash);
});

export function goTo(to: Route): void {
  location.hash = addressOf(to);
}
