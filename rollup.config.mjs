import { readFileSync, rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { inlineInto } from './.rollup/inline-into.js';
import { publicNames } from './.rollup/public-names.js';
import { stylesheet } from './.rollup/stylesheet.js';
import { trimLit } from './.rollup/trim-lit.js';
import { wordpressZip } from './.rollup/wordpress-zip.js';

const reserved = publicNames();
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

// The semicolon ends whatever script a host has concatenated in front of this one.
const preamble = `;/*! ${name} ${version} MIT; Lit (c) Google LLC BSD-3-Clause */`;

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
      compress: {
        passes: 3,
        pure_getters: true,
        keep_fargs: false,
        hoist_funs: true,
        unsafe: true,
      },
      mangle: { properties: { reserved, regex: /^[^A-Z]/ } },
      format: { ascii_only: true, comments: false, quote_style: 1, preamble },
    }),
    ...plugins,
  ],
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
  {
    input: 'src/wordpress/editor.ts',
    output: { file: 'dist/editor.js', format: 'iife' },
    plugins: [typescript({ noEmitOnError: true, outDir: 'dist' }), wordpressZip(version)],
  },
];
