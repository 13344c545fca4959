import { spawn } from 'node:child_process';
import { freePort, whenReady } from './ports.js';

/** Runs @web/test-runner's pages in WebKitGTK, one at a time, over plain WebDriver calls. */
export class WebKitLauncher {
  name = 'WebKit';
  type = 'webkit';
  concurrency = 1;
  #driver;
  #address;
  #activeId;

  async call(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${path}: ${value.message || value.error}`);
    return value;
  }

  async #launch() {
    const port = await freePort();
    const screen = '--server-args=-screen 0 1280x1024x24 -nolisten tcp';
    // The driver gets its own process group, so that one signal also ends the screen and the browser.
    this.#driver = spawn(
      'xvfb-run',
      ['-a', screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
      {
        detached: true,
        stdio: 'ignore',
      },
    );
    process.once('exit', () => this.#endDriver());
    this.#address = `http://127.0.0.1:${port}`;
    await whenReady(() => this.call('GET', '/status'));
    const { sessionId } = await this.call('POST', '/session', { capabilities: {} });
    this.#address += `/session/${sessionId}`;
    await this.call('POST', '/window/rect', { width: 1100, height: 900 });
  }

  #endDriver() {
    if (this.#driver?.exitCode === null) process.kill(-this.#driver.pid);
    this.#driver = undefined;
  }

  async startSession(id, url) {
    if (!this.#driver) await this.#launch();
    this.#activeId = id;
    await this.call('POST', '/url', { url });
  }

  async stopSession() {
    await this.call('POST', '/url', { url: 'about:blank' });
    this.#activeId = undefined;
    return {};
  }

  isActive(id) {
    return id === this.#activeId;
  }

  getBrowserUrl() {
    return this.call('GET', '/url');
  }

  async stop() {
    if (this.#driver) await this.call('DELETE', '').finally(() => this.#endDriver());
  }
}
