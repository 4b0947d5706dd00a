// Times the Hint button of the built app in Chromium, as on a slow phone, and weighs the worker that answers it.
// Usage: npm run bench:hint [-- SLOWDOWN]
// Chromium throttles only a page's own thread, so the whole browser is slowed instead: it is stopped and let run in
// turns. That needs Linux.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM } from '../e2e/support/programs.ts';
import { createServer } from '../src/server/server.ts';

const RUN_MS = 10;
const HINTS = 5;
const slowdown = Number(process.argv[2] ?? 4);

const server = await createServer(fileURLToPath(new URL('../dist/web', import.meta.url)));
const address = await server.listen({ port: 0, host: '127.0.0.1' });
const launched = await chromium.launchServer({ executablePath: CHROMIUM.path });
const browser = await chromium.connect(launched.wsEndpoint());
/** Playwright starts the browser as the leader of a process group. */
const group = -Number(launched.process().pid);

async function millisecondsSlowed(work: () => Promise<void>): Promise<number> {
  const started = performance.now();
  let ended = 0;
  const done = work().finally(() => {
    ended = performance.now();
  });
  while (ended === 0 && slowdown > 1) {
    await sleep(RUN_MS);
    process.kill(group, 'SIGSTOP');
    await sleep((slowdown - 1) * RUN_MS);
    process.kill(group, 'SIGCONT');
  }
  await done;
  return Math.round(ended - started);
}

/** In MB. A worker lives in its page's process, so the workers hold no more than that has grown by. */
async function residentInPages(): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  // The rest of what is resident is the browser's own code, which all its processes share.
  const sizes = pages.map((id) => /RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return sizes.reduce((sum, kilobytes) => sum + Number(kilobytes), 0) / 1000;
}

for (const lines of [9, 19]) {
  const page = await browser.newPage();
  await page.goto(`${address}/#/new`);
  await page.getByRole('radio', { name: `${lines}×${lines}` }).check();
  const before = await residentInPages();
  let grownMb = 0;
  await page.getByRole('button', { name: 'Start game' }).click();
  const suggested = page.getByLabel('suggested');
  const times: number[] = [];
  while (times.length <= HINTS) {
    const hint = page.getByRole('button', { name: 'Hint' });
    await page.getByRole('status').getByText('Your turn').waitFor();
    times.push(
      await millisecondsSlowed(async () => {
        await hint.dispatchEvent('click');
        await suggested.waitFor();
      }),
    );
    grownMb = Math.max(grownMb, Math.round((await residentInPages()) - before));
    await suggested.click();
    await suggested.waitFor({ state: 'detached' });
  }
  const [firstMs, ...later] = times;
  const medianMs = later.sort((a, b) => a - b)[HINTS >> 1];
  console.log(
    JSON.stringify({ lines, slowdown, firstMs, medianMs, workers: page.workers().length, grownMb }),
  );
  await page.close();
}
await launched.close();
await server.close();
