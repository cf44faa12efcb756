import { expect, it } from 'vitest';
import { APP, everyType, inTypes, pod, runRule, testRule } from '../rule-tester.ts';

const DIGEST = `sha256:${'a'.repeat(64)}`;
const answering = (answer, more) => ({ images: { digest: () => answer }, ...more });
const known = answering({ state: 'known', value: DIGEST });
const VOLUME = 'spec.volumes[0].image.reference';
const deployment = (image) => ({ apiVersion: 'apps/v1', kind: 'Deployment', spec: { template: pod({}, { image }) } });

testRule('image-digest', {
  valid: [
    ['a digest with no tag', { image: `app@${DIGEST}` }],
    ["an injector's placeholder in a template", deployment('auto')],
  ],
  invalid: [
    ['a tag in each type of container', everyType({}), inTypes('image')],
    [
      'a tag, and keeps it beside the digest',
      { image: 'app:1' },
      `${APP}.image`,
      { ...known, sets: { [`${APP}.image`]: `app:1@${DIGEST}` } },
    ],
    [
      'no tag, and writes latest out',
      { image: 'app' },
      `${APP}.image`,
      { ...known, sets: { [`${APP}.image`]: `app:latest@${DIGEST}` } },
    ],
    [
      'an image volume, and pins it',
      pod({ volumes: [{ name: 'model', image: { reference: 'model:2' } }] }, { image: `app@${DIGEST}` }),
      VOLUME,
      { ...known, sets: { [VOLUME]: `model:2@${DIGEST}` } },
    ],
    ['a tag when the default is off', { image: 'app:1' }, `${APP}.image`, { ...known, options: { default: false } }],
    ['text that is no reference', { image: 'App 1' }, `${APP}.image`, known],
  ],
});

it.each([
  [{ state: 'failed', code: 'not-found', cause: 'it is gone' }, 'cannot be resolved to a digest: it is gone'],
  [{ state: 'skipped', cause: 'it may not be asked for' }, 'has no digest, and it may not be asked for'],
])('image-digest gives the cause of %j', (answer, problem) =>
  expect(runRule('image-digest', { image: 'app:1' }, answering(answer)).messages).toEqual([`${APP}.image ${problem}`]),
);
