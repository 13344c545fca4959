// Installs, builds and serves the apps of the folder apps/, outside the checkout.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith, packedTarball, run, USER_ENV } from '../package/consumer.js';
import { visit } from '../tooling/pages.js';
import { freePort, whenReady } from '../tooling/ports.js';

const SOURCES = 'test/frameworks/apps';
const NEXT_ENV = { ...USER_ENV, NEXT_TELEMETRY_DISABLED: '1' };

const root = folderWith('apps', {});
const tarball = packedTarball();

/** Installs a folder's pinned packages, and the game from its tarball. */
export function install(folder) {
  const flags = '--prefer-offline --ignore-scripts --no-audit --no-fund';
  run(`npm ci ${flags} && npm install ${flags} --no-save "${tarball}"`, folder);
}

cpSync(SOURCES, root, { recursive: true });
install(root);

export const appSource = (path) => readFileSync(join(SOURCES, path), 'utf8');

/** Adds these files to an app's folder, and gives that folder's path. */
export const appWith = (name, files) => folderWith(`apps/${name}`, files);

/** Builds an app twice: for the browser, and for server rendering. */
export function buildWithVite(app) {
  cpSync(join(root, 'index.html'), join(app, 'index.html'));
  run('npx vite build && npx vite build --ssr server.ts --outDir dist-server', app);
}

/** Opens one component of an app that Vite has built. With `hydrated`, Node renders it first. */
export async function visitComponent(t, app, file, { hydrated = false } = {}) {
  const { render } = await import(pathToFileURL(join(app, 'dist-server/server.js')));
  const content = hydrated ? await render(`./${file}`) : '';
  const markup = readFileSync(join(app, 'dist/index.html'), 'utf8').replace(
    '<div id="app">',
    () => `<div id="app" data-component="./${file}">${content}`,
  );
  return visit(t, markup, { folder: join(app, 'dist') });
}

/** Builds the app, which checks its types too, and starts its server on loopback. */
export async function startNext(app) {
  run('npx next build', app, NEXT_ENV);
  const port = await freePort();
  const next = join(root, 'node_modules/next/dist/bin/next');
  const server = spawn(process.execPath, [next, 'start', '-H', '127.0.0.1', '-p', port], {
    cwd: app,
    env: NEXT_ENV,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const ended = once(server, 'exit');
  async function stop() {
    server.kill();
    await ended;
  }
  const url = `http://127.0.0.1:${port}/`;
  try {
    await whenReady(() => fetch(url));
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, stop };
}
