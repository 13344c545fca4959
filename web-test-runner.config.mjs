import { chromeLauncher } from '@web/test-runner-chrome';
import { chosenEngines, launchOptions } from './test/tooling/browsers.js';
import { inputPlugin } from './test/tooling/input-plugin.js';
import { WebKitLauncher } from './test/tooling/webkit-launcher.js';

const puppeteer = (name) =>
  Object.assign(chromeLauncher({ launchOptions: launchOptions(name.toLowerCase()) }), { name });
const launchers = {
  chromium: () => puppeteer('Chromium'),
  firefox: () => puppeteer('Firefox'),
  webkit: () => new WebKitLauncher(),
};

const engines = chosenEngines();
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
