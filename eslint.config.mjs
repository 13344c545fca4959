import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const noImports = (regex, message) => ['error', { patterns: [{ regex, message }] }];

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
    files: ['src/**/*.ts'],
    extends: [
      ts.configs.recommendedTypeChecked,
      lit.configs['flat/recommended'],
      wc.configs['flat/recommended'],
    ],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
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
  {
    files: ['src/element/**/*.ts'],
    rules: {
      'no-restricted-imports': noImports(
        '/game-2048\\.js$|/extras/|/solver/',
        'The parts do not know the element, and the core does not know the extras.',
      ),
    },
  },
  {
    files: ['src/element/{match,saves}/*.ts'],
    rules: {
      'no-restricted-imports': noImports('^lit|/(view|input|page)/', 'A match has no DOM.'),
      'no-restricted-globals': ['error', 'window', 'document', 'localStorage', 'setTimeout'],
    },
  },
);
