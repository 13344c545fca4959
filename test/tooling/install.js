// Runs before anything is installed, so it uses only what Node has.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const installed = 'node_modules/.package-lock.json';
const changed = (file) => statSync(file).mtimeMs;

// The second's grace is for npm itself, which writes both files in one go.
if (!existsSync(installed) || changed('package-lock.json') > changed(installed) + 1000) {
  console.log('Installing the dependencies with npm ci.');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', {
    shell: true,
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
