import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundle } from 'lightningcss';

const stylesheets = {
  name: 'stylesheets',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: bundle({ filename: path }).code,
      loader: 'text',
    })),
};

const COMMITS = { '1.0': '4f32cb3', 1.1: '14db829' };

/** A released version's script, bundled from its source in the git history. */
export async function releasedScript(version = '1.0', entry = 'script') {
  const folder = mkdtempSync(join(tmpdir(), 'released-'));
  try {
    const input = execFileSync('git', ['archive', COMMITS[version], 'src', 'tsconfig.json']);
    execFileSync('tar', ['-x', '-C', folder], { input });
    const { outputFiles } = await build({
      entryPoints: [join(folder, `src/${entry}.ts`)],
      bundle: true,
      write: false,
      minify: true,
      target: 'es2022',
      nodePaths: [resolve('node_modules')],
      plugins: [stylesheets],
    });
    return outputFiles[0].text;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
