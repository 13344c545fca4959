// Runs at the end of `npm test`, and lists the checks that it did not run.
import { chosenEngines } from './browsers.js';
import { isWholeSweep } from './sample.js';

const otherEngines = ['firefox', 'webkit'].filter((name) => !chosenEngines().includes(name));

const leftOut = [
  !isWholeSweep && ['Most page tests, and the long sweeps in full', 'SWEEP=all npm test'],
  otherEngines.length > 0 && [
    `Other browsers: ${otherEngines.join(' and ')}`,
    'ENGINES=chromium,firefox,webkit npm test',
  ],
  ['The site, the score server and the package', 'npm run test:routes'],
  ['React, Vue and Svelte', 'npm run test:frameworks'],
  ['WordPress (needs Debian, PHP and MariaDB)', 'npm run test:wordpress'],
  ['Types, lint and formatting', 'npm run lint'],
].filter(Boolean);

console.log('Left out of this run, with the command that runs each:');
for (const [what, command] of leftOut) console.log(`  ${what.padEnd(46)}${command}`);
console.log('On Debian, .ci/run installs every program that these need, and runs them all.');
