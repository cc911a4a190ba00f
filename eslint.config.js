import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (message, ...group) => ({ group, message });
const imports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });

const NO_APP = forbid(
  'Imports point one way: src → sim-engine → wasm.',
  '**/src/**',
  'react*',
  'd3-*',
  '!d3-dsv',
  '!d3-array',
);
const NO_NODE = forbid('This code runs in the browser too.', 'node:*');
const NO_PAPER = forbid(
  'Only designs/ knows one paper from another.',
  '**/designs/*',
  '!**/designs/design',
  '!**/designs/published',
);

export default defineConfig(
  { ignores: ['dist', 'public', 'test-results'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,sim-engine,wasm}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'src/shell/*-plugin.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      ...imports(NO_NODE, NO_PAPER, forbid('The app does not use the command line.', '**/cli/**')),
    },
  },
  {
    files: ['sim-engine/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document'],
      ...imports(NO_APP, NO_NODE, NO_PAPER),
    },
  },
  { files: ['sim-engine/entry/cli/**/*.ts'], rules: imports(NO_APP, NO_PAPER) },
  { files: ['wasm/*.ts'], rules: imports(NO_APP, forbid(NO_APP.message, '**/sim-engine/**')) },
);
