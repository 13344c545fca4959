import { readdirSync, readFileSync, rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { inlineInto } from './.rollup/inline-into.js';
import { languageEntry } from './.rollup/language-scripts.js';
import { compileTemplateLiterals, parenthesizeRegExps } from './.rollup/minifier-safe.js';
import { stylesheet } from './.rollup/stylesheet.js';
import { wordpressZip } from './.rollup/wordpress-zip.js';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const litLicence = readFileSync('node_modules/lit/LICENSE', 'utf8');

// The semicolon ends whatever script a host has concatenated in front of ours.
const banner = (notice) => `;/*! ${name} ${version} ${notice} */`;

// Lit's licence requires its text to go with each copy, and a script is often copied alone.
const bannerWithLit = banner(`MIT. It contains Lit: ${litLicence.replace(/\s+/g, ' ').trim()}`);

// With this comment as a file's first line, Chromium compiles all its functions on a background
// thread while it downloads. Otherwise the main thread compiles each one at its first call.
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

// Lit lists its versions on the global object, and calls any hooks that it finds there, even a
// page's element with a hook's name as its id. Our copy gets a private object to do that on.
const intro = `const litPropertyMetadata = new WeakMap();
const globalThis = { litPropertyMetadata, ShadowRoot, trustedTypes: self.trustedTypes };`;

/** The output is ASCII, so that no page's charset can garble it. */
const minify = (preamble) => [
  compileTemplateLiterals(),
  terser({
    ecma: 2022,
    compress: { passes: 2 },
    format: { ascii_only: true, comments: false, preamble },
  }),
  parenthesizeRegExps(),
];

/** One minified script with Lit inside. */
const standalone = (
  module,
  file,
  { preamble = COMPILE_HINT + bannerWithLit, plugins = [] } = {},
) => ({
  input: `dist/esm/${module}.js`,
  output: { file: `dist/${file}`, format: 'iife', intro },
  plugins: [nodeResolve(), minifyLiterals({ failOnError: true }), ...minify(preamble), ...plugins],
});

/** A classic script that adds one language. It has no Lit inside. */
const languageScript = (tag) => ({
  input: `language-${tag}`,
  output: { file: `dist/locales/${tag}.js`, format: 'iife' },
  plugins: [languageEntry(`language-${tag}`, tag), ...minify(banner('MIT'))],
});

const licenceFile = {
  name: 'licence-file',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'LICENSE-lit.txt', source: litLicence });
  },
};

const ENTRIES = [
  'index',
  'full',
  'share',
  'hints',
  'stats',
  'viewer',
  'scores',
  'archive',
  'review',
  'engine/index',
  'solver/index',
  'frameworks/vue-compiler',
  'script',
  'script-full',
  'script-language',
  'embed/embed',
  'embed/kinds',
];
const languages = readdirSync('src/extras/locales').map((file) => file.replace('.ts', ''));
const locales = languages.map((tag) => `src/extras/locales/${tag}.ts`);

rmSync('dist', { recursive: true, force: true });

// TypeScript is compiled once, into the ES modules. All else is bundled from those.
export default [
  {
    input: [...ENTRIES.map((entry) => `src/${entry}.ts`), ...locales, 'src/wordpress/editor.ts'],
    output: { dir: 'dist/esm', preserveModules: true, preserveModulesRoot: 'src' },
    external: /^lit\b/,
    plugins: [
      stylesheet(),
      typescript({ noEmitOnError: true, declaration: true, outDir: 'dist/esm' }),
    ],
  },
  standalone('script', 'game-2048.js', { plugins: [licenceFile] }),
  standalone('script-full', 'game-2048-full.js'),
  ...languages.map(languageScript),
  // An inline script is compiled on the main thread, where the compile hint would only add work.
  standalone('embed/embed', 'embed.js', {
    preamble: bannerWithLit,
    plugins: [inlineInto('src/embed/embed.html')],
  }),
  {
    input: 'dist/esm/wordpress/editor.js',
    output: { file: 'dist/editor.js', format: 'iife' },
    plugins: [wordpressZip(version)],
  },
];
