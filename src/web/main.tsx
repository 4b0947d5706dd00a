import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { workOffline } from './offline.ts';
import { settings } from './storage/settings.ts';

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});
render(<App />, document.getElementById('app') as HTMLElement);
workOffline();
