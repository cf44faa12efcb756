import { expect, it } from 'vitest';
import { controllerOf, groupKind, runsOnce, viewPod } from '../src/index.ts';

it('the view of a Pod has every container, with its type and its field', () => {
  const spec = {
    containers: [{ name: 'a' }],
    ephemeralContainers: [{ name: 'e' }],
    initContainers: [{ name: 'i' }, { name: 's', restartPolicy: 'Always' }],
  };
  expect(
    viewPod({ spec }, false).containers.map(({ container, type, field }) => [container.name, type, field]),
  ).toEqual([
    ['i', 'init', ['spec', 'initContainers', 0]],
    ['s', 'sidecar', ['spec', 'initContainers', 1]],
    ['a', 'app', ['spec', 'containers', 0]],
    ['e', 'ephemeral', ['spec', 'ephemeralContainers', 0]],
  ]);
});

it('null parts are empty ones', () => {
  const { metadata, spec, containers } = viewPod({ metadata: null, spec: null }, true);
  expect([metadata, spec, containers]).toEqual([{}, {}, []]);
});

it('only spec.os makes a Windows Pod, as in Pod Security admission', () => {
  expect(viewPod({ spec: { os: { name: 'windows' } } }, false).windows).toBe(true);
  expect(viewPod({ spec: { nodeSelector: { 'kubernetes.io/os': 'windows' } } }, false).windows).toBe(false);
});

it.each([
  [undefined, false],
  ['Always', false],
  ['OnFailure', true],
  ['Never', true],
])('with restartPolicy %s, runsOnce is %s', (restartPolicy, once) =>
  expect(runsOnce(viewPod({ spec: { restartPolicy } }, false))).toBe(once),
);

it('a kind is told apart by its group, and not by its version', () => {
  const kinds = ['v1', 'serving.knative.dev/v1', 'serving.knative.dev/v1beta1'].map((apiVersion) =>
    groupKind({ apiVersion, kind: 'Service' }),
  );
  expect(kinds).toEqual(['/Service', 'serving.knative.dev/Service', 'serving.knative.dev/Service']);
});

it('the controller is the owner that says so', () => {
  const owned = (...ownerReferences) => ({ metadata: { ownerReferences } });
  expect(controllerOf(owned({ name: 'a' }, { name: 'b', controller: true })).name).toBe('b');
  expect(controllerOf(owned({ name: 'a', controller: false }))).toBeUndefined();
});
