// A real WordPress from Debian's packages, in a scratch folder, on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { after } from 'node:test';
import { freePort, whenReady } from '../tooling/ports.js';

const PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'libjs-underscore',
  'libjs-cropper',
  'php-getid3',
];
export const PASSWORD = 'only-for-this-test';

const run = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

function unpack(scratch) {
  const tree = join(scratch, 'tree');
  run('apt-get', ['download', ...PACKAGES], { cwd: scratch });
  for (const file of readdirSync(scratch)) run('dpkg', ['-x', join(scratch, file), tree]);
  // Debian's links point into the system, where these packages are not installed.
  for (const link of run('find', [tree, '-type', 'l']).trim().split('\n')) {
    const target = readlinkSync(link);
    const inTree = target.startsWith('/') ? join(tree, target) : resolve(dirname(link), target);
    rmSync(link);
    if (existsSync(inTree)) symlinkSync(inTree, link);
  }
  const root = join(tree, 'usr/share/wordpress');
  mkdirSync(join(root, 'wp-content/plugins'), { recursive: true });
  return root;
}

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
wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);`;

/** Starts a site with the users `admin` and `author`. All of it ends after the file's last test. */
export async function startWordPress() {
  const scratch = mkdtempSync(join(tmpdir(), 'wordpress-'));
  const servers = [];
  const start = (program, args, options) =>
    servers.push(spawn(program, args, { stdio: 'ignore', ...options }));
  after(async () => {
    for (const server of servers.reverse()) if (server.kill()) await once(server, 'exit');
    rmSync(scratch, { recursive: true, force: true });
  });

  const root = unpack(scratch);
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
  return { url, log: join(root, 'debug.log') };
}
