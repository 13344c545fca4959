import { readdirSync, readFileSync } from 'node:fs';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { FULL, ORIGINAL, ORIGINAL_FOLDER, OURS, PEER, sourceOf } from './contenders.js';
import { mapValues, report } from './report.js';

export const SHARE_AND_FRENCH = 'bundle of /share and /locales/fr';

async function bundleOf(...modules) {
  const contents = modules.map((name) => `import 'game-2048-element/${name}';`).join('');
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}

function originalSource() {
  const scripts = readdirSync(`${ORIGINAL_FOLDER}js`).map((name) => `js/${name}`);
  const read = (path) => readFileSync(ORIGINAL_FOLDER + path, 'utf8');
  return [...scripts, 'style/main.css'].map(read).join('');
}

export async function size() {
  const sources = {
    [OURS]: sourceOf(OURS),
    [FULL]: sourceOf(FULL),
    'locales/de.js': readFileSync('dist/locales/de.js', 'utf8'),
    [SHARE_AND_FRENCH]: await bundleOf('share', 'locales/fr'),
    [PEER]: sourceOf(PEER),
    [ORIGINAL]: originalSource(),
  };
  const rows = mapValues(sources, (text) => ({
    brotli: brotliCompressSync(text).length,
    gzip: gzipSync(text, { level: 9 }).length,
    plain: Buffer.byteLength(text),
  }));
  report(
    'Bytes (the original: its unminified scripts and CSS, without fonts)',
    rows,
    'brotli',
    PEER,
  );
  return rows;
}
