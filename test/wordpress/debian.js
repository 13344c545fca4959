// WordPress from a suite of Debian, unpacked into a folder. Nothing is installed on the machine.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';

const COMMON = ['wordpress', 'libjs-underscore', 'libjs-cropper', 'php-getid3'];
const CURRENT = [...COMMON, 'wordpress-theme-twentytwentyfive', 'libjs-lodash', 'node-lodash'];

const PACKAGES = {
  bookworm: [...COMMON, 'wordpress-theme-twentytwentythree'],
  trixie: CURRENT,
  unstable: [...CURRENT, 'libjs-jquery-ui', 'libphp-phpmailer'],
};

export const run = (program, args, options) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe', ...options });

/** Where this machine gets its own release of Debian from. */
function findMirror() {
  const release = /^VERSION_CODENAME=(.*)/m.exec(readFileSync('/etc/os-release', 'utf8'))?.[1];
  const query = ['--no-release-info', '--format', '$(REPO_URI)', `Release: ${release}`];
  const [mirror] = run('apt-get', ['indextargets', ...query, 'Component: main']).split('\n');
  if (!mirror) throw new Error(`apt has no source for "${release} main" to take a mirror from.`);
  return mirror;
}

/** With lists of its own, so that it needs no root and leaves the machine's apt as it is. */
function download(suite, folder) {
  for (const name of ['lists/partial', 'cache/archives/partial', 'parts']) {
    mkdirSync(join(folder, name), { recursive: true });
  }
  const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
  const source = `deb [signed-by=${keyring}] ${findMirror()} ${suite} main\n`;
  writeFileSync(join(folder, 'sources.list'), source);
  writeFileSync(join(folder, 'status'), '');
  writeFileSync(
    join(folder, 'apt.conf'),
    `Dir::Etc::sourcelist "${folder}/sources.list";
    Dir::Etc::sourceparts "${folder}/parts";
    Dir::State::lists "${folder}/lists";
    Dir::State::status "${folder}/status";
    Dir::Cache "${folder}/cache";
    Acquire::Languages "none";
    Acquire::Retries "3";
    #clear APT::Update::Post-Invoke;
    #clear APT::Update::Post-Invoke-Success;\n`,
  );
  const apt = (...args) => run('apt-get', ['-c', 'apt.conf', ...args], { cwd: folder });
  apt('update', '--error-on=any');
  apt('download', ...PACKAGES[suite]);
  return readdirSync(folder).filter((file) => file.endsWith('.deb'));
}

/** Debian's links point into the system, where these packages are not installed. */
function turnLinksInward(tree) {
  for (const link of run('find', [tree, '-type', 'l']).trim().split('\n')) {
    const target = readlinkSync(link);
    rmSync(link);
    symlinkSync(target.startsWith('/') ? join(tree, target) : resolve(dirname(link), target), link);
  }
  for (const link of run('find', [tree, '-xtype', 'l']).split('\n')) if (link) rmSync(link);
}

/** Gives the folder that holds WordPress. */
export function unpackWordPress(suite, scratch) {
  if (!PACKAGES[suite]) throw new Error(`"${suite}" is none of ${Object.keys(PACKAGES)}.`);
  if (!existsSync('/etc/debian_version')) throw new Error('The WordPress tests need Debian.');
  const [downloads, tree] = [join(scratch, 'apt'), join(scratch, 'tree')];
  for (const file of download(suite, downloads)) run('dpkg', ['-x', join(downloads, file), tree]);
  turnLinksInward(tree);
  return join(tree, 'usr/share/wordpress');
}
