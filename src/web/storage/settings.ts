import { signal } from '@preact/signals';
import { readLocal, writeLocal } from './local.ts';

const KEY = 'skipstone.settings.v1';

/** The values that each setting can take. The first is the default. */
export const OPTIONS = {
  theme: ['system', 'light', 'dark'],
  confirm: ['touch', 'always', 'never'],
  sound: [true, false],
  coordinates: [true, false],
  atariWarnings: [true, false],
  captureHints: [true, false],
  botReasons: [true, false],
  coach: [false, true],
} as const;

export type Settings = { readonly [Name in keyof typeof OPTIONS]: (typeof OPTIONS)[Name][number] };

function stored(): Settings {
  const found = readLocal(KEY);
  const entries = Object.entries(OPTIONS).map(([name, values]) => [
    name,
    values.find((value) => value === found[name]) ?? values[0],
  ]);
  return Object.fromEntries(entries);
}

export const settings = signal(stored());

/** True once the browser has refused to keep a change. */
export const settingsUnsaved = signal(false);

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  settingsUnsaved.value = !writeLocal(KEY, { ...readLocal(KEY), ...settings.value });
}

addEventListener('storage', ({ key }) => {
  if (key === KEY) settings.value = stored();
});
