import type { VNode } from 'preact';
import { changeSettings, OPTIONS, settings, settingsUnsaved } from '../storage/settings.ts';
import { Radios, Switch } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { SETTINGS } from '../words/app.ts';

const SWITCHES = ['atariWarnings', 'captureHints', 'botReasons', 'coordinates', 'sound'] as const;

export function SettingsScreen(): VNode {
  return (
    <Page title={SETTINGS.title}>
      <div class="card">
        <SettingsFields />
      </div>
    </Page>
  );
}

export function SettingsFields(): VNode {
  return (
    <div class="fields">
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          label={SETTINGS.switches[name][0]}
          help={SETTINGS.switches[name][1]}
          value={settings.value[name]}
          onChange={(value) => changeSettings({ [name]: value })}
        />
      ))}
      <Radios
        label={SETTINGS.confirm}
        options={OPTIONS.confirm}
        show={(option) => SETTINGS.confirms[option]}
        value={settings.value.confirm}
        onChange={(confirm) => changeSettings({ confirm })}
      />
      <Radios
        label={SETTINGS.theme}
        options={OPTIONS.theme}
        show={(option) => SETTINGS.themes[option]}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {settingsUnsaved.value && (
        <p class="warning" role="alert">
          {SETTINGS.unsaved}
        </p>
      )}
    </div>
  );
}
