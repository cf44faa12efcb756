import jsonPatch from 'fast-json-patch';
import { expect, it } from 'vitest';
import {
  container,
  controllerUser,
  digestOf,
  engineOf,
  imagesOf,
  ownedBy,
  pod,
  requestFor,
  set,
  TAG,
  workload,
} from '../../engine/test/fixtures.ts';
import { mutate } from '../src/index.ts';

const ANNOTATION = ['metadata', 'annotations', 'gatehouse/digests'];
const [OLD, NEW] = [digestOf('b'), digestOf('c')];
const recordIn = ({ metadata }) => JSON.parse(metadata.annotations?.['gatehouse/digests'] ?? 'null');

async function patched(engine, object, request) {
  const { patch } = await mutate(engine, requestFor(object, request));
  return jsonPatch.applyPatch(object, patch, true, false).newDocument;
}

it("records a revision's digests, image volumes too, in place of what the requester wrote", async () => {
  const { engine } = await engineOf();
  const volumes = [{ name: 'model', image: { reference: 'registry.example/model:2' } }];
  const written = set(
    workload('Job', { container: { image: TAG }, spec: { volumes } }),
    ANNOTATION,
    `{"${TAG}":"${NEW}"}`,
  );
  const stored = await patched(engine, written);
  expect([recordIn(stored), stored.spec]).toEqual([{ [TAG]: OLD, 'registry.example/model:2': OLD }, written.spec]);
});

it('keeps the record through an update, but for the images that change', async () => {
  const { engine, registry } = await engineOf();
  const oldObject = await patched(engine, workload('ReplicaSet', { container: { image: TAG } }));
  registry.digest = NEW;
  expect(recordIn(await patched(engine, set(oldObject, ANNOTATION, '{}'), { oldObject }))).toEqual({ [TAG]: OLD });
  const added = set(oldObject, 'spec.template.spec.containers.-', container({ name: 'b', image: 'b:1' }));
  expect(recordIn(await patched(engine, added, { oldObject }))).toEqual({ [TAG]: OLD, 'b:1': NEW });
});

it('takes the record off a Deployment', async () => {
  expect(recordIn(await patched((await engineOf()).engine, set(workload('Deployment'), ANNOTATION, '{}')))).toBe(null);
});

const MIRRORED = 'mirror.example/hub/library/nginx:1.27';
const hubMirror = {
  id: 'hub-mirror',
  default: 'Rewrites the image.',
  checkContainer: ({ image }, report) =>
    image === 'nginx:1.27' && report({ field: ['image'], default: [{ field: ['image'], value: MIRRORED }] }),
};

it.each([
  ['a plugin rewrites the image', [hubMirror], 'nginx:1.27', `${MIRRORED}@${OLD}`],
  ['another webhook has rewritten it', [], MIRRORED, `${MIRRORED}@${OLD}`],
  ['a mirror has flattened its name', [], 'mirror.example/hub-nginx:1.27', `mirror.example/hub-nginx:1.27@${OLD}`],
  [
    'another webhook has put another program in its place',
    [],
    'mirror.example/proxy:1.27',
    `mirror.example/proxy:1.27@${NEW}`,
  ],
])("after the tag has moved, a revision's Pod gets the right digest when %s", async (_, rules, arriving, expected) => {
  const objects = [];
  const { engine, registry } = await engineOf({}, { rules, objects });
  objects.push(await patched(engine, workload('ReplicaSet', { container: { image: 'nginx:1.27' } })));
  registry.digest = NEW;
  const made = pod({ container: { image: arriving }, metadata: ownedBy(objects[0]) });
  expect(imagesOf(await patched(engine, made, { user: controllerUser('replicaset') }))).toEqual([expected]);
});
