// Installs the dependencies if they are missing or older than the lockfile. It runs before any
// package is installed, so it imports only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const installed = 'node_modules/.package-lock.json';
const changed = (file) => statSync(file).mtimeMs;

// npm writes both files at nearly the same time, so a difference of under a second is ignored.
if (!existsSync(installed) || changed('package-lock.json') > changed(installed) + 1000) {
  console.log('Installing the dependencies with npm ci.');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
