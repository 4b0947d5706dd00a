// Installs and builds whatever is missing or stale, so that `npm start`, `npm test` and `npm pack` work on a
// fresh clone, and so does installing from git. Plain JavaScript, because it runs before there is a compiler.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGES = {
  folder: 'node_modules',
  inputs: ['package-lock.json'],
  notice: 'Installing packages…',
  // The npm command that runs this script hands its own flags down, and these two would install nothing here.
  command: 'npm ci --include=dev --no-global --no-dry-run',
};

const BUILD = {
  folder: 'dist',
  inputs: [
    'src',
    'package-lock.json',
    'tsconfig.json',
    'tsconfig.build.json',
    'vite.config.ts',
    'vite.cli.config.ts',
  ],
  notice: 'Building Skipstone…',
  command: 'npm run --silent --no-global build',
};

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

const stampOf = ({ folder }) => join(folder, '.made-from');

/** Remakes a folder with an npm command, unless it was last made from these very inputs. */
function refresh(step) {
  const wanted = fingerprint(step.inputs);
  if (existsSync(stampOf(step)) && readFileSync(stampOf(step), 'utf8') === wanted) return;
  console.error(step.notice);
  rmSync(step.folder, { recursive: true, force: true });
  const { status } = spawnSync(step.command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`"${step.command}" failed; the cause is above.`);
    process.exit(1);
  }
  writeFileSync(stampOf(step), wanted);
}

/** npm calls `prepare` after it has installed, and before it packs. Packages that are there are left alone. */
function prepare() {
  if (!existsSync(PACKAGES.folder)) refresh(PACKAGES);
  // An install with --omit=dev has no compiler, and is for a build that was made elsewhere.
  if (!existsSync(join(PACKAGES.folder, 'typescript'))) return;
  if (process.env.npm_command === 'ci') writeFileSync(stampOf(PACKAGES), fingerprint(PACKAGES.inputs));
  refresh(BUILD);
}

if (process.env.npm_lifecycle_event === 'prepare') prepare();
else for (const step of [PACKAGES, BUILD]) refresh(step);
