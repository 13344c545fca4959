import { execSync } from 'node:child_process';
import { findChromium, findProgram } from './browsers.js';

const APT =
  'apt-get update && apt-get install -y --no-install-recommends chromium fonts-liberation';

function installCommand() {
  if (findProgram('apt-get')) return `sudo sh -c '${APT}'`;
  if (process.platform === 'darwin') return 'brew install --cask google-chrome';
  if (process.platform === 'win32') return 'winget install Google.Chrome';
  return findProgram('pacman') ? 'sudo pacman -S chromium' : 'sudo dnf install chromium';
}

try {
  if (findChromium()) process.exit(0);
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) {
    throw new Error(
      `No Chrome or Chromium was found. Set CHROME_PATH, or run:\n\n  ${installCommand()}\n`,
    );
  }
  console.log("No Chrome or Chromium was found. Installing Debian's chromium with apt.");
  execSync(APT, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
