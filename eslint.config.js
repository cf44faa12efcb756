import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** A package may import only those that come before it. */
const layers = [
  'kube',
  'manifests',
  'repository',
  'rules',
  'cel',
  'policy',
  'images',
  'cluster',
  'engine',
  'admission',
  'mutating-webhook',
  'validating-webhook',
  'server',
  'reports',
  'audit',
  'cases',
  'cli',
];
const pureLayers = ['kube', 'rules', 'cel', 'policy'];

const importRules = layers.map((layer, index) => ({
  files: [`packages/${layer}/src/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: layers.slice(index).map((later) => `@gatehouse/${later}`),
            message: 'Imports point to earlier packages only.',
          },
          { regex: '^\\.\\./.*/src/', message: 'Import another package by its name.' },
          ...(layer === 'cluster'
            ? []
            : [{ group: ['@kubernetes/client-node'], message: 'Go through @gatehouse/cluster.' }]),
          ...(pureLayers.includes(layer)
            ? [{ regex: '^node:(fs|net|http|child_process)', message: 'This package does no I/O.' }]
            : []),
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['dist', '.tools'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: ['error', 'smart'] } },
  {
    files: ['packages/*/src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  importRules,
);
