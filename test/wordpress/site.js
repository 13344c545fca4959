// A real WordPress from Debian's packages, in a scratch folder, on loopback.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort, whenReady } from '../tooling/ports.js';
import { run, unpackWordPress } from './debian.js';

export const PASSWORD = 'only-for-this-test';

const config = (socket, url) => `<?php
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
define('WP_DEBUG', true);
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
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);`;

export function siteAt(url, root) {
  /** Runs PHP inside the site, with `data` as $data, and gives what it prints. */
  function php(code, data = null) {
    const program = `require 'wp-load.php'; $data = json_decode($argv[1], true); ${code}`;
    return run('php', ['-r', program, JSON.stringify(data)], { cwd: root });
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

/** Starts a site with the users `admin` and `author`. All of it ends with the test `t`. */
export async function startWordPress(t, suite) {
  const scratch = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const servers = [];
  const start = (program, args, options) =>
    servers.push(spawn(program, args, { stdio: 'ignore', ...options }));
  t.after(async () => {
    for (const server of servers.reverse()) if (server.kill()) await once(server, 'exit');
    rmSync(scratch, { recursive: true, force: true });
  });

  const root = unpackWordPress(suite, scratch);
  for (const folder of ['plugins', 'mu-plugins', 'languages/plugins']) {
    mkdirSync(join(root, 'wp-content', folder), { recursive: true });
  }
  const socket = join(scratch, 'database.sock');
  const database = [
    '--no-defaults',
    `--datadir=${join(scratch, 'database')}`,
    `--user=${userInfo().username}`,
  ];
  run('mariadb-install-db', database);
  start('/usr/sbin/mariadbd', [
    ...database,
    `--socket=${socket}`,
    '--skip-networking',
    '--skip-grant-tables',
  ]);
  await whenReady(() =>
    run('mariadb', ['--no-defaults', `--socket=${socket}`, '-e', 'CREATE DATABASE wordpress']),
  );

  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}`;
  writeFileSync(join(root, 'wp-config.php'), config(socket, url));
  run('php', ['-r', INSTALL], { cwd: root });
  start('php', ['-S', address], { cwd: root });
  await whenReady(() => fetch(`${url}/wp-login.php`));

  return siteAt(url, root);
}
