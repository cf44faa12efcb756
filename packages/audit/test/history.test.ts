import { expect, it } from 'vitest';
import { deploysPerWeek, isFromPipeline, withRevision } from '../src/history.ts';

it.each([
  ['one revision is no deploy', ['01'], 0],
  ['revisions in any order count from the oldest', ['15', '01', '22'], 0.5],
  ['a young workload counts over a whole week', ['27', '28', '28'], 2],
])('%s', (_, days, rate) => {
  const revisions = days.map((day) => ({ metadata: { creationTimestamp: `2027-01-${day}T00:00:00Z` } }));
  expect(deploysPerWeek(revisions.reduce(withRevision, undefined), Date.parse('2027-01-29'))).toBe(rate);
});

it.each([
  [{ annotations: { 'meta.helm.sh/release-name': 'web' } }, true],
  [{ annotations: { 'argocd.argoproj.io/tracking-id': 'web' } }, true],
  [{ annotations: { 'kubectl.kubernetes.io/last-applied-configuration': '{}' } }, true],
  [{ labels: { 'kustomize.toolkit.fluxcd.io/name': 'web' } }, true],
  [{ managedFields: [{ operation: 'Apply' }] }, true],
  [{ managedFields: [{ operation: 'Update' }], annotations: { 'kubectl.kubernetes.io/restartedAt': 'now' } }, false],
  [{}, false],
])('%j is from a pipeline: %s', (metadata, expected) => expect(isFromPipeline({ metadata })).toBe(expected));
