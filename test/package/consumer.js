import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';

const scratch = mkdtempSync(join(tmpdir(), 'game-2048-'));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** The environment of a user's own terminal: without the variables that npm and node:test add. */
export const USER_ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_TEST)/.test(name)),
);

export function run(command, cwd = '.', env = USER_ENV) {
  try {
    return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${command}\n${error.stdout}${error.stderr}`, { cause: error });
  }
}

/** A folder outside the checkout, with these files in it. */
export function folderWith(name, files) {
  const folder = join(scratch, name);
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/**
 * A new git repository with the project's files as they are now, and nothing built. It does not
 * use the project's own history, which a download as a zip lacks.
 */
export function freshRepository() {
  const folder = folderWith('repository', {});
  run('git init -q', folder);
  const git = `git --git-dir="${join(folder, '.git')}" --work-tree=.`;
  run(`${git} add -A`);
  run(`${git} -c user.name=Test -c user.email=test@example.com commit -qm Test`);
  run('git reset -q --hard', folder);
  return folder;
}

/** Packs the checkout as it is already built, and gives the tarball's path. */
export function packedTarball() {
  const folder = folderWith('packed', {});
  run(`npm pack --ignore-scripts --pack-destination "${folder}"`);
  return join(folder, readdirSync(folder)[0]);
}
