import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { rooms } from './.scripts/rooms.js';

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

const SHELLS = ['cli', 'library', 'python'];
const NO_INSTALLATION = forbid(
  'This code runs in the browser too: what differs by platform is passed in.',
  '**/node/*',
  ...['cache', 'clang', 'verilate'].map((name) => `**/wasm/${name}`),
);

/** A folder of entry/ imports no shell but itself. */
const entry = (folder, ...patterns) => ({
  files: [`sim-engine/entry/${folder}/**/*.ts`],
  ignores: ['**/*.test.ts'],
  rules: imports(
    NO_APP,
    forbid(
      'Nothing in entry/ imports a shell. What two shells share belongs in entry/api.',
      ...SHELLS.filter((shell) => shell !== folder).map((shell) => `**/${shell}`),
    ),
    ...patterns,
  ),
});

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
    ignores: ['**/*.test.ts'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
      ...imports(NO_NODE),
    },
  },
  {
    files: ['sim-engine/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document'],
      ...imports(NO_APP, NO_NODE),
    },
  },
  {
    files: ['{src,sim-engine}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    plugins: { rooms },
    rules: { 'rooms/order': 'error' },
  },
  {
    files: ['sim-engine/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { 'rooms/no-cycle': 'error' },
  },
  ...['api', 'python'].map((folder) => entry(folder, NO_NODE, NO_INSTALLATION)),
  ...['node', 'cli', 'library'].map((folder) => entry(folder)),
  { files: ['wasm/*.ts'], rules: imports(NO_APP, forbid(NO_APP.message, '**/sim-engine/**')) },
);
