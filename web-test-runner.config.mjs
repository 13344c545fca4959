import { chromeLauncher } from '@web/test-runner-chrome';
import { CHROMIUM_FLAGS, findEngines } from './test/tooling/browsers.js';
import { inputPlugin } from './test/tooling/input-plugin.js';
import { WebKitLauncher } from './test/tooling/webkit-launcher.js';

const found = findEngines();
const puppeteer = (name, launchOptions) =>
  Object.assign(
    chromeLauncher({
      launchOptions,
    }),
    { name },
  );
const launchers = {
  chromium: () => puppeteer('Chromium', { executablePath: found.chromium, args: CHROMIUM_FLAGS }),
  firefox: () => puppeteer('Firefox', { executablePath: found.firefox, browser: 'firefox' }),
  webkit: () => new WebKitLauncher(),
};

// ENGINES=chromium,webkit demands just those; without it, all that are installed are used.
const installed = Object.keys(found).filter((name) => found[name]);
const engines = process.env.ENGINES?.split(',') ?? installed;
const missing = engines.filter((name) => !found[name]);
if (missing.length)
  throw new Error(`ENGINES names ${missing}, but only these are installed: ${installed}.`);
console.log(`The element's tests run in: ${engines.join(', ')}.`);

export default {
  files: 'test/element/*.test.js',
  browsers: engines.map((name) => launchers[name]()),
  plugins: [inputPlugin()],
  nodeResolve: true,
  // Given "localhost" or "127.0.0.1", the server listens on every interface.
  hostname: '127.1',
  // Real input goes to the one page that has focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 30_000 } },
};
