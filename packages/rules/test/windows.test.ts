import { expect, it } from 'vitest';
import { viewPod } from '@gatehouse/kube';
import { onlySelectsWindows } from '../src/windows.ts';
import { pod, runRule } from './rule-tester.ts';

const nodeSelector = { 'kubernetes.io/os': 'windows' };

it.each([
  [{ nodeSelector }, true],
  [{ nodeSelector: { 'beta.kubernetes.io/os': 'windows' } }, true],
  [{ nodeSelector: { 'node.kubernetes.io/windows-build': '10.0.20348' } }, true],
  [{ nodeSelector: { 'kubernetes.io/os': 'linux' } }, false],
  [{ nodeSelector, os: { name: 'linux' } }, false],
  [{ nodeSelector, os: { name: 'windows' } }, false],
  [{}, false],
])('%j only selects Windows: %s', (spec, expected) => {
  expect(onlySelectsWindows(viewPod({ spec }, false))).toBe(expected);
});

it.each([
  'privilege-escalation',
  'read-only-root-filesystem',
  'restricted-capabilities',
  'run-as-non-root',
  'seccomp-profile',
])('a node selector changes no finding or default of %s', (id) => {
  const given = { options: { default: true } };
  const onLinux = runRule(id, pod({}), given);
  expect(onLinux.messages).toHaveLength(1);
  expect(runRule(id, pod({ nodeSelector }), given)).toEqual(onLinux);
});
