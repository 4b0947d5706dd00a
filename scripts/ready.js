// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` work on a fresh
// clone. Plain JavaScript, because it runs before the compiler is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function filesUnder(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

/** Remakes `folder` with an npm command, unless it was last made from these very inputs. */
function refresh(folder, inputs, notice, command) {
  const stamp = join(folder, '.made-from');
  const wanted = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.error(notice);
  rmSync(folder, { recursive: true, force: true });
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`"${command}" failed; the cause is above.`);
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}

const BUILD_INPUTS = ['src', 'package-lock.json', 'tsconfig.json', 'tsconfig.build.json', 'vite.config.ts'];

refresh('node_modules', ['package-lock.json'], 'Installing packages…', 'npm ci --include=dev');
refresh('dist', BUILD_INPUTS, 'Building Skipstone…', 'npm run --silent build');
