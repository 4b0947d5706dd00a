import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { createServer } from './server.ts';

const parent = mkdtempSync(join(tmpdir(), 'skipstone-'));
mkdirSync(join(parent, 'web/assets'), { recursive: true });
for (const file of ['web/index.html', 'web/sw.js', 'web/assets/app-1a2b.js', 'web/.hidden', 'outside.txt']) {
  writeFileSync(join(parent, file), `content of ${file}`);
}
const server = await createServer(join(parent, 'web'));

afterAll(async () => {
  await server.close();
  rmSync(parent, { recursive: true });
});

it('serves the page under a strict policy that does not insist on HTTPS', async () => {
  const { body, headers } = await server.inject('/');
  expect(body).toBe('content of web/index.html');
  expect(headers['content-security-policy']).toContain("default-src 'self'");
  expect(headers['content-security-policy']).not.toMatch(/'unsafe|upgrade-insecure-requests/);
  expect(headers['x-content-type-options']).toBe('nosniff');
  expect(headers).not.toHaveProperty('strict-transport-security');
});

it.each([
  ['/', 'no-cache'],
  ['/sw.js', 'no-cache'],
  ['/assets/app-1a2b.js', 'public, max-age=31536000, immutable'],
])('lets %s be cached as "%s"', async (path, policy) => {
  expect(await server.inject(path)).toMatchObject({ statusCode: 200, headers: { 'cache-control': policy } });
});

it('does not send again what the browser has', async () => {
  const { etag } = (await server.inject('/')).headers;
  expect((await server.inject({ url: '/', headers: { 'if-none-match': etag } })).statusCode).toBe(304);
});

it.each(['/assets/gone.js', '/assets/', '/.hidden', '/..%2foutside.txt', '/%00', '/%zz'])(
  'has nothing at %s',
  async (path) => {
    const { statusCode, body, headers } = await server.inject(path);
    expect([400, 403, 404]).toContain(statusCode);
    expect(body).not.toContain('content of');
    expect(headers['cache-control'] ?? '').not.toContain('immutable');
  },
);
