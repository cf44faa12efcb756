import { APP, pod, testRule } from '../rule-tester.ts';

const DIGEST = `sha256:${'a'.repeat(64)}`;

testRule('latest-tag', {
  valid: [
    ['a digest alone', { image: `nginx@${DIGEST}` }],
    ['a tag that only starts with latest', { image: 'nginx:latest-1' }],
  ],
  invalid: [
    ['no tag', { image: 'nginx' }, `${APP}.image`],
    ['a port, which is not a tag', { image: 'registry.example:5000/app' }, `${APP}.image`],
    ['latest beside a digest', { image: `nginx:latest@${DIGEST}` }, `${APP}.image`],
    [
      'an image volume',
      pod({ volumes: [{ name: 'model', image: { reference: 'model:latest' } }] }),
      'spec.volumes[0].image.reference',
    ],
  ],
});
