import { existsSync } from 'node:fs';
import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const noImports = (regex, message) => ['error', { patterns: [{ regex, message }] }];

/** A file imports only from its own folder and from the lines below its own. */
const LAYERS = [
  ['wordpress', 'leaderboard'],
  ['authoring'],
  ['script', 'script-full', 'script-language'],
  ['embed'],
  ['full', 'share', 'hints', 'stats', 'viewer', 'scores', 'archive', 'review'],
  ['extras'],
  ['index'],
  ['element/game-2048', 'element/register'],
  [
    'element/plugins',
    'element/missing-extras',
    'element/page-events',
    'element/appearance-element',
  ],
  ['element/plugin-registry', 'element/environment', 'element/events'],
  ['element/input'],
  ['element/view'],
  ['element/options', 'element/audio'],
  ['element/language'],
  ['element/match'],
  ['element/saves'],
  ['element/dom'],
];

function importsOnlyBelow(index) {
  const above = LAYERS.slice(0, index)
    .flat()
    .concat(index > LAYERS.findIndex(([name]) => name === 'index') ? 'solver' : []);
  const names = above
    .map((name) => name.replace('element/', '') + (existsSync(`src/${name}`) ? '/' : '\\.js$'))
    .join('|');
  // From inside a folder, `./` leads to a neighbour, whatever its name.
  const start = LAYERS[index].some((name) => existsSync(`src/${name}`)) ? '\\.\\./' : '\\./';
  const regex = `${start}(element/)?(${names})`;
  return noImports(regex, 'Imports point down the list in docs/development.md.');
}

export default defineConfig(
  { ignores: ['dist', 'site'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    // Tests and examples hold code for Node and for pages side by side.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ['test/element/*.js'], languageOptions: { globals: globals.mocha } },
  {
    files: ['{src,demo}/**/*.ts'],
    extends: [
      ts.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/leaderboard/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            '[object.name=Array][property.name=from]',
            '[object.name=Object][property.name=values]',
            '[object.name=Date][property.name=parse]',
            '[object.name!=Object][property.name=entries]',
            '[property.name=toISOString]',
          ].join(),
          message: 'Old libraries on host pages replace this with something else.',
        },
      ],
    },
  },
  {
    files: ['src/{engine,solver}/*.ts'],
    rules: {
      'no-restricted-imports': noImports('^(?!\\./|\\.\\./engine/)', 'These have no dependency.'),
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  ...LAYERS.map((layer, index) => ({
    files: layer.map((name) => `src/${name}{.ts,/**/*.ts}`),
    rules: { 'no-restricted-imports': index ? importsOnlyBelow(index) : 'off' },
  })),
  {
    files: ['src/element/{match,saves}/*.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': noImports('^lit|/dom/', 'A match has no DOM.'),
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'setTimeout'],
    },
  },
);
