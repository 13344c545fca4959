import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';

function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Finds the first of these programs on PATH. A name that includes a folder is used as a path. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => (/[\\/]/.test(name) ? name : folders.map((folder) => join(folder, name))))
    .find(isProgram);
}

function fromSetting(variable) {
  const path = process.env[variable];
  if (path && !isProgram(path))
    throw new Error(`${variable} is "${path}", which is not a program.`);
  return path || undefined;
}

export const findChromium = () =>
  fromSetting('CHROME_PATH') ??
  findProgram(
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'microsoft-edge',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
  );

export const findFirefox = () =>
  fromSetting('FIREFOX_PATH') ??
  findProgram('firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox');

/** WebKitGTK has no headless mode, so it also needs a virtual screen. */
export const findWebKit = () => findProgram('xvfb-run') && findProgram('WebKitWebDriver');

export const findEngines = () => ({
  chromium: findChromium(),
  firefox: findFirefox(),
  webkit: findWebKit(),
});

/** The first five flags keep Chromium from making network requests of its own. */
export const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Chromium refuses to run as root with its sandbox on. For anyone else, the sandbox stays on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export const TEST_FLAGS = [
  ...CHROMIUM_FLAGS,
  // On a machine with no GPU, Chromium would emulate one, which is several times slower.
  '--disable-gpu',
  // Each window would load its address bar's pop-ups and a spare process, which doubles the time of
  // a short test. This flag replaces Playwright's own list, so it repeats three features from that.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,Translate',
];

/** The browsers to test in: those listed in ENGINES, such as `chromium,firefox`, or else Chromium. */
export function chosenEngines() {
  const found = findEngines();
  const installed = Object.keys(found).filter((name) => found[name]);
  const engines = process.env.ENGINES?.split(',') ?? ['chromium'];
  const missing = engines.filter((name) => !found[name]);
  if (missing.length)
    throw new Error(`ENGINES names ${missing}, but only these are installed: ${installed}.`);
  return engines;
}

/** What Puppeteer needs to start an engine. */
export const launchOptions = (engine) =>
  engine === 'firefox'
    ? { executablePath: findFirefox(), browser: 'firefox' }
    : { executablePath: findChromium(), args: TEST_FLAGS };

/** Test options that skip a test if `program` is not installed. In CI the test fails instead. */
export const needs = (program) => ({
  skip: !findProgram(program) && !process.env.CI && `${program} is not installed`,
});
