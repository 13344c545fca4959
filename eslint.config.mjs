import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const noImports = (regex, message) => ['error', { patterns: [{ regex, message }] }];

export default defineConfig(
  { ignores: ['dist'] },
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
    },
  },
  {
    files: ['src/engine/*.ts'],
    rules: {
      'no-restricted-imports': noImports('^(?!\\./)', 'The engine has no dependency.'),
      'no-restricted-globals': ['error', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['src/element/**/*.ts'],
    rules: {
      'no-restricted-imports': noImports('/game-2048\\.js$', 'The parts do not know the element.'),
    },
  },
);
