// Opens real tabs in Chromium, Firefox or WebKit. A tab has only the methods that all three support.
import puppeteer from 'puppeteer-core';
import { launchOptions } from './browsers.js';
import { toWebDriver } from './input-plugin.js';
import { WebKitLauncher } from './webkit-launcher.js';

async function launchWithPuppeteer(engine) {
  const browser = await puppeteer.launch(launchOptions(engine));
  return {
    close: () => browser.close(),
    async newTab() {
      const page = await browser.newPage();
      return {
        goto: (url) => page.goto(url),
        evaluate: (expression) => page.evaluate(expression),
        press: async (key) => (await page.bringToFront(), page.keyboard.press(key)),
        close: () => page.close(),
      };
    },
  };
}

async function launchWebKit() {
  const driver = new WebKitLauncher();
  await driver.startSession('first', 'about:blank');
  const first = await driver.call('GET', '/window');
  return {
    close: () => driver.stop(),
    async newTab() {
      await driver.call('POST', '/window', { handle: first });
      const { handle } = await driver.call('POST', '/window/new', { type: 'window' });
      async function call(method, path, body) {
        await driver.call('POST', '/window', { handle });
        return driver.call(method, path, body);
      }
      const steps = (key) => ['keyDown', 'keyUp'].map((type) => [type, key]);
      return {
        goto: (url) => call('POST', '/url', { url }),
        evaluate: (expression) =>
          call('POST', '/execute/sync', { script: `return (${expression})`, args: [] }),
        press: (key) => call('POST', '/actions', toWebDriver(steps(key))),
        close: () => call('DELETE', '/window'),
      };
    },
  };
}

export const launch = (engine) =>
  engine === 'webkit' ? launchWebKit() : launchWithPuppeteer(engine);
