// A real WordPress from Debian's packages, in a scratch folder, on loopback.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, whenReady } from '../tooling/ports.js';
import { run, unpackWordPress } from './debian.js';

export const PASSWORD = 'only-for-this-test';

const config = (socket, url, isDebugging) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'test');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('FS_METHOD', 'direct');
define('SCRIPT_DEBUG', true);
define('WP_DEBUG', ${isDebugging});
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', __DIR__ . '/debug.log');
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `define('WP_INSTALLING', true);
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
wp_install('Test', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
update_option('show_avatars', 0);
update_option('permalink_structure', '');
foreach (['author', 'editor'] as $role) {
  $user = wp_insert_user(['user_login' => $role, 'user_email' => "$role@example.com", 'user_pass' => '${PASSWORD}', 'role' => $role]);
  update_user_meta($user, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
}`;

function siteAt(url, root) {
  /** Runs PHP inside the site and the plugin's namespace, with `data` as $data. Returns what it prints. */
  function php(code, data = null) {
    const program = `namespace Game2048Element; require 'wp-load.php'; $data = json_decode(stream_get_contents(STDIN), true); ${code}`;
    return run('php', ['-r', program], {
      cwd: root,
      input: JSON.stringify(data),
      maxBuffer: 2 ** 26,
    });
  }

  /** Adds PHP to the site, as another plugin would, until the test `t` ends. */
  function addCode(t, code) {
    const file = join(root, `wp-content/mu-plugins/${randomUUID()}.php`);
    writeFileSync(file, `<?php ${code}`);
    t.after(() => rmSync(file));
  }

  return {
    url,
    root,
    php,
    addCode,
    version: php('echo $wp_version;'),
    log: join(root, 'debug.log'),
  };
}

/**
 * Starts a site with the users `admin`, `editor` and `author`, in a `folder` such as /blog if one is
 * given. All of it ends with the test `t`.
 */
export async function startWordPress(t, suite, { folder = '', isDebugging = true } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const servers = [];
  // Each server gets a process group of its own, so that PHP's workers are killed with it.
  function spawnServer(program, args, options) {
    const server = spawn(program, args, { stdio: 'ignore', detached: true, ...options });
    servers.push({ pid: server.pid, ended: once(server, 'exit') });
  }
  function killNow() {
    const killed = servers.splice(0);
    for (const { pid } of killed) process.kill(-pid, 'SIGKILL');
    return killed.map(({ ended }) => ended);
  }
  let killing;
  const kill = () => (killing = Promise.all([killing, ...killNow()]));
  process.once('exit', killNow).once('SIGINT', () => process.exit(130));
  t.after(async () => {
    await kill();
    rmSync(scratch, { recursive: true, force: true });
  });

  const root = unpackWordPress(suite, scratch);
  for (const name of ['plugins', 'mu-plugins', 'languages/plugins']) {
    mkdirSync(join(root, 'wp-content', name), { recursive: true });
  }
  const served = join(scratch, 'served');
  if (folder) mkdirSync(served);
  symlinkSync(root, served + folder);

  const socket = join(scratch, 'database.sock');
  const database = [
    '--no-defaults',
    `--datadir=${join(scratch, 'database')}`,
    // A MariaDB that starts deletes the temporary tables in this folder, also those of another one.
    `--tmpdir=${scratch}`,
    `--user=${userInfo().username}`,
  ];
  const sql = (input) =>
    run('mariadb', ['--no-defaults', `--socket=${socket}`, '--default-character-set=utf8mb4'], {
      input,
    });
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}${folder}`;

  async function restart() {
    await kill();
    spawnServer('/usr/sbin/mariadbd', [
      ...database,
      `--socket=${socket}`,
      '--skip-networking',
      '--skip-grant-tables',
    ]);
    await whenReady(() => sql('CREATE DATABASE IF NOT EXISTS wordpress'));
    spawnServer('php', ['-S', address], {
      cwd: served,
      env: { ...process.env, PHP_CLI_SERVER_WORKERS: '4' },
    });
    await whenReady(() => fetch(`${url}/wp-includes/version.php`));
  }

  run('mariadb-install-db', database);
  writeFileSync(join(root, 'wp-config.php'), config(socket, url, isDebugging));
  await restart();
  run('php', ['-r', INSTALL], { cwd: root });
  return { ...siteAt(url, root), kill, restart, sql: (text) => sql(`USE wordpress; ${text}`) };
}
