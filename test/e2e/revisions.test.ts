import { beforeAll, expect, it } from 'vitest';
import { toYaml } from '@gatehouse/manifests';
import { ControlPlane } from '../harness/control-plane.ts';
import { addNode } from '../harness/neighbours.ts';
import { container, controllerUser, imagesOf, ownedBy, workload } from '../harness/objects.ts';
import { eventually } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { Release } from '../harness/release.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
let plane, registry, release;

beforeAll(async () => {
  [plane, registry] = await Promise.all([ControlPlane.start(sandbox), Registry.start(sandbox)]);
  await Promise.all([plane.namespace('shop'), addNode(plane)]);
  release = await Release.install(plane, { policy: { mode: 'enforce', registries: { insecure: [registry.host] } } });
});

const kubectl = (...args) => plane.kubectl([...args, '-n', 'shop']);
const recordedIn = async (object) =>
  JSON.parse((await plane.at(object)).body.metadata.annotations['gatehouse/digests']);

/** With no kubelet a rollout never goes on by itself, so this deletes the Pods until their replacements run `image`. */
async function expectReplacements(object, count, image) {
  await eventually(async () => {
    await plane.api(`/api/v1/namespaces/shop/pods?labelSelector=app=${object.metadata.name}`, { method: 'DELETE' });
    expect((await plane.podsOf(object, count)).flatMap(imagesOf)).toEqual(Array(count).fill(image));
  });
}

/** A new replica has nothing cached, so only the revision can tell it the old digest. */
async function replaceReplica() {
  await release.addReplica();
  await release.removeReplica(release.replicas[0]);
}

it.each(['Deployment', 'StatefulSet', 'DaemonSet'])(
  'a %s keeps its digest when the tag moves, takes the new one at a restart, and goes back at an undo',
  async (kind) => {
    const name = kind.toLowerCase();
    const first = await registry.push(`${name}:1`);
    const object = workload(kind, { name, container: { image: first.image } });
    if (kind === 'Deployment') object.spec.strategy = { type: 'Recreate' };
    await plane.kubectl(['apply', '-f', '-'], toYaml(object));
    await plane.podsOf(object);
    const second = await registry.push(`${name}:1`);
    await replaceReplica();

    registry.requests.length = 0;
    const count = kind === 'DaemonSet' ? 1 : 3;
    if (count > 1) {
      object.spec.replicas = count;
      await plane.kubectl(['apply', '-f', '-'], toYaml(object));
      expect((await plane.podsOf(object, count)).flatMap(imagesOf)).toEqual(Array(count).fill(first.pinned));
    }
    await expectReplacements(object, count, first.pinned);
    expect(registry.requests).toEqual([]);

    await kubectl('rollout', 'restart', `${name}/${name}`);
    await expectReplacements(object, count, second.pinned);
    await kubectl('rollout', 'undo', `${name}/${name}`);
    await expectReplacements(object, count, first.pinned);

    expect((await plane.at(object)).body.metadata.annotations).not.toHaveProperty(['gatehouse/digests']);
    await plane.kubectl(['apply', '-f', '-'], toYaml(object));
    expect(await plane.tryKubectl(['diff', '-f', '-'], toYaml(object))).toMatchObject({ code: 0, stdout: '' });
    expect(
      await plane.list('apps/v1', kind === 'Deployment' ? 'ReplicaSet' : 'ControllerRevision', 'shop', `app=${name}`),
    ).toHaveLength(2);
  },
);

it.each([
  ['Job', { parallelism: 2 }],
  ['ReplicationController', { replicas: 2 }],
])('a %s gives later Pods the digest of its first', async (kind, spec) => {
  const name = kind.toLowerCase();
  const first = await registry.push(`${name}:1`);
  const written = workload(kind, { name, container: { image: first.image } });
  const object = await plane.create(
    kind === 'Job' ? { ...written, spec: { ...written.spec, completions: 5 } } : written,
  );
  await plane.podsOf(object);
  await registry.push(`${name}:1`);
  await replaceReplica();
  await plane.patch(object, { spec });
  expect((await plane.podsOf(object, 2)).flatMap(imagesOf)).toEqual([first.pinned, first.pinned]);
});

it("each of a CronJob's Jobs takes the digest of its own time", async () => {
  const first = await registry.push('nightly:1');
  const cronJob = await plane.create(workload('CronJob', { name: 'nightly', container: { image: first.image } }));
  const runJob = (name) =>
    plane.create(
      {
        apiVersion: 'batch/v1',
        kind: 'Job',
        metadata: { namespace: 'shop', name, ...ownedBy(cronJob) },
        spec: cronJob.spec.jobTemplate.spec,
      },
      { as: controllerUser('cronjob') },
    );
  await runJob('nightly-1');
  const second = await registry.push('nightly:1');
  await runJob('nightly-2');
  expect((await plane.podsOf(cronJob, 2)).flatMap(imagesOf)).toEqual([first.pinned, second.pinned]);
});

it("what a user writes in the annotation is replaced, and a template edit keeps the other images' digests", async () => {
  const [a, b] = [await registry.push('a:1'), await registry.push('b:1')];
  const annotations = { 'gatehouse/digests': JSON.stringify({ [a.image]: b.digest }) };
  const object = await plane.create(
    workload('ReplicaSet', { name: 'bare', container: { image: a.image }, metadata: { annotations } }),
  );
  await plane.podsOf(object);
  await plane.patch(object, { metadata: { annotations } });
  expect(await recordedIn(object)).toEqual({ [a.image]: a.digest });
  await registry.push('a:1');
  await plane.patch(object, [
    { op: 'add', path: '/spec/template/spec/containers/-', value: container({ name: 'b', image: b.image }) },
  ]);
  expect(await recordedIn(object)).toEqual({ [a.image]: a.digest, [b.image]: b.digest });
});
