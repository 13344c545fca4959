import { readdirSync, readFileSync, rmSync } from 'node:fs';
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { inlineInto } from './.rollup/inline-into.js';
import { languageEntry } from './.rollup/language-scripts.js';
import { stylesheet } from './.rollup/stylesheet.js';
import { wordpressZip } from './.rollup/wordpress-zip.js';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const litLicence = readFileSync('node_modules/lit/LICENSE', 'utf8');

// Lit's licence asks for its text to go with each copy, and a script is often copied alone.
// The semicolon ends whatever script a host has concatenated in front of this one.
const preamble = `;/*! ${name} ${version} MIT. It contains Lit: ${litLicence.replace(/\s+/g, ' ')}*/`;

// Lit lists its versions on the global object, and calls hooks that it finds there, even if they
// are a page's elements of that id. As a guest, our copy gets an object of its own to do that on.
const intro = `const litPropertyMetadata = new WeakMap();
const globalThis = { litPropertyMetadata, ShadowRoot, trustedTypes: self.trustedTypes };`;

/** One minified script with Lit inside, in ASCII so that no page's charset can garble it. */
const standalone = (module, file, ...plugins) => ({
  input: `dist/esm/${module}.js`,
  output: { file: `dist/${file}`, format: 'iife', intro },
  plugins: [
    nodeResolve(),
    minifyLiterals({ failOnError: true }),
    terser({
      ecma: 2022,
      compress: { passes: 2 },
      format: { ascii_only: true, comments: false, preamble },
    }),
    ...plugins,
  ],
});

/** A classic script that adds one language. It has no Lit inside. */
const languageScript = (tag) => ({
  input: `language-${tag}`,
  output: { file: `dist/locales/${tag}.js`, format: 'iife' },
  plugins: [
    languageEntry(`language-${tag}`, tag),
    terser({
      ecma: 2022,
      format: { ascii_only: true, comments: false, preamble: `;/*! ${name} ${version} MIT */` },
    }),
  ],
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
  standalone('script', 'game-2048.js', licenceFile),
  standalone('script-full', 'game-2048-full.js'),
  ...languages.map(languageScript),
  standalone('embed/embed', 'embed.js', inlineInto('src/embed/embed.html')),
  {
    input: 'dist/esm/wordpress/editor.js',
    output: { file: 'dist/editor.js', format: 'iife' },
    plugins: [wordpressZip(version)],
  },
];
