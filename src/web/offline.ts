import { registerSW } from 'virtual:pwa-register';
import { signal } from '@preact/signals';

/** Set while a newer version of the app is waiting. Calling it reloads the page with that version. */
export const takeUpdate = signal<(() => void) | null>(null);

/** Keeps the app on the device, where the browser allows that: on HTTPS and on localhost. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh() {
      takeUpdate.value = () => void update();
    },
  });
}
