import { defaultReporter } from '@web/test-runner';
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

const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);

/** One line for each engine. REPORTER=spec also lists each test with its time. */
const summary = {
  onTestRunFinished({ sessions }) {
    for (const name of new Set(sessions.map(({ browser }) => browser.name))) {
      const own = sessions.filter(({ browser }) => browser.name === name);
      const tests = own.flatMap(({ testResults }) => testsOf(testResults));
      if (process.env.REPORTER)
        for (const test of tests) console.log(`${test.name} (${test.duration}ms)`);
      const passed = tests.filter((test) => test.passed).length;
      const skipped = tests.filter((test) => test.skipped).length;
      console.log(
        `${name}: ${passed} passed, ${tests.length - passed - skipped} failed, ${skipped} skipped`,
      );
    }
  },
};

export default {
  files: 'test/element/*.test.js',
  browsers: engines.map((name) => launchers[name]()),
  plugins: [inputPlugin()],
  reporters: [defaultReporter({ reportTestProgress: false }), summary],
  testRunnerHtml: (framework) =>
    `<!doctype html><body><script>SWEEP = ${JSON.stringify(process.env.SWEEP)}</script><script type="module" src="${framework}"></script>`,
  nodeResolve: true,
  // This spelling of 127.0.0.1 keeps the server on loopback. Given "localhost" or "127.0.0.1",
  // it would listen on every interface.
  hostname: '127.1',
  // Files run one at a time, because real key presses go only to the page that has focus.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 1_000_000,
  testFramework: { config: { timeout: 30_000 } },
};
