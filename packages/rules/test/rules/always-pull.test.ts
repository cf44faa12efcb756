import { APP, pod, testRule } from '../rule-tester.ts';

const POLICY = `${APP}.imagePullPolicy`;
const VOLUME = 'spec.volumes[0].image.pullPolicy';

testRule('always-pull', {
  valid: [
    ['latest with no policy, which the API server makes Always', { image: 'app:latest' }],
    ['no tag and no policy', { image: 'app' }],
  ],
  invalid: [
    ['a version with no policy, and sets it', { image: 'app:1' }, POLICY, { sets: { [POLICY]: 'Always' } }],
    ['Never, and overwrites it', { image: 'app', imagePullPolicy: 'Never' }, POLICY, { sets: { [POLICY]: 'Always' } }],
    ['Never when the default is off', { imagePullPolicy: 'Never' }, POLICY, { options: { default: false } }],
    [
      'an image volume, and sets it',
      pod({ volumes: [{ name: 'model', image: { reference: 'model:1' } }] }, { image: 'app' }),
      VOLUME,
      { sets: { [VOLUME]: 'Always' } },
    ],
  ],
});
