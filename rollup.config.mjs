import { readFileSync, rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { publicNames } from './.rollup/public-names.js';
import { stylesheet } from './.rollup/stylesheet.js';
import { trimLit } from './.rollup/trim-lit.js';

const reserved = publicNames();
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

// The semicolon ends whatever script a host has concatenated in front of this one.
const preamble = `;/*! ${name} ${version}, MIT. Includes Lit, (c) Google LLC, BSD-3-Clause. */`;

/** One minified script with Lit inside, in ASCII so that no page's charset can garble it. */
const standalone = (input, file, ...plugins) => ({
  input,
  output: { file, format: 'iife' },
  plugins: [
    nodeResolve({ exportConditions: ['development'] }),
    trimLit(),
    stylesheet(),
    typescript({ noEmitOnError: true, outDir: 'dist' }),
    minifyLiterals({ failOnError: true }),
    terser({
      ecma: 2022,
      compress: { passes: 3, pure_getters: true },
      mangle: { properties: { reserved, regex: /^[^A-Z]/ } },
      format: { ascii_only: true, comments: false, preamble },
    }),
    ...plugins,
  ],
});

/** Puts the script into its page, so that a host has only one file to upload. */
const inlineInto = (page) => ({
  name: 'inline-into-page',
  generateBundle(_, bundle) {
    const { code } = bundle['embed.js'];
    if (/<\/?script/i.test(code))
      this.error('The script cannot be inlined: it holds a script tag.');
    delete bundle['embed.js'];
    const html = readFileSync(page, 'utf8');
    const source = html.replace('<script src="embed.js">', () => `<script>${code}`);
    this.emitFile({ type: 'asset', fileName: 'embed.html', source });
  },
});

rmSync('dist', { recursive: true, force: true });

export default [
  {
    input: ['src/index.ts', 'src/engine/index.ts'],
    output: { dir: 'dist/esm', preserveModules: true },
    external: ['lit'],
    plugins: [
      stylesheet(),
      typescript({ noEmitOnError: true, declaration: true, outDir: 'dist/esm' }),
    ],
  },
  standalone('src/script.ts', 'dist/game-2048.js'),
  standalone('src/embed/embed.ts', 'dist/embed.js', inlineInto('src/embed/embed.html')),
];
