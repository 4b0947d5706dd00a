import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { PHONE, useApp } from './support/app.ts';
import { damagedJson, fuzzRuns } from './support/damage.ts';
import { goTo } from './support/doings.ts';
import { CHROMIUM, describeWith } from './support/programs.ts';

const [first, second] = [1, 2].map((version) =>
  JSON.parse(readFileSync(new URL(`./fixtures/backup-v${version}.json`, import.meta.url), 'utf8')),
);
const SCREENS = ['#/', '#/games', '#/progress', '#/ladder', '#/lessons', '#/puzzles/mistakes'];

/** A browser is slow, so each file is damaged in many places: it holds many copies of each item, each with one fault. */
function copiesOf(items: object[], count: number) {
  const damaged = fc.oneof(...items.map(damagedJson));
  return fc.array(damaged, { minLength: count, maxLength: count });
}
const named = (items: object[]) => Object.fromEntries(items.map((item, index) => [`copy-${index}`, item]));

const damagedBackups = fc.record({
  format: fc.constant(second.format),
  version: fc.constant(second.version),
  games: copiesOf(Object.values(first.games), 30).map(named),
  studies: copiesOf(Object.values(first.studies), 5).map(named),
  diary: copiesOf(second.diary, 30).map((entries) =>
    entries.map((entry, index) => ({ ...entry, id: `${index}${entry.id}` })),
  ),
  lastSeen: damagedJson({ 'copy-0': 1 }),
  lessons: damagedJson(first.lessons),
  settings: damagedJson(first.settings),
});

describeWith(CHROMIUM, 'a damaged backup', (chromium) => {
  const visit = useApp(chromium);

  it('is restored as far as it goes, and breaks no screen that shows it', { timeout: 0 }, async () => {
    await fc.assert(
      fc.asyncProperty(damagedBackups, async (backup) => {
        const tab = await visit(PHONE);
        await goTo(tab, '#/games');
        const file = { name: 'backup.json', mimeType: '', buffer: Buffer.from(JSON.stringify(backup)) };
        await tab.page.getByLabel('Restore a backup').setInputFiles(file);
        await tab.says('Restored');
        for (const screen of SCREENS) {
          await goTo(tab, screen);
          await tab.page.reload({ waitUntil: 'networkidle' });
          expect(await tab.page.getByRole('heading', { level: 1 }).innerText(), screen).not.toMatch(/fault/);
        }
        await tab.page.close();
      }),
      fuzzRuns(1),
    );
  });
});
