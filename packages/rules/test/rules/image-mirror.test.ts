import { APP, pod, testBadOptions, testRule } from '../rule-tester.ts';

const DIGEST = `sha256:${'a'.repeat(64)}`;
const options = { mirrors: { 'docker.io': 'mirror.example/hub/' } };
const IMAGE = `${APP}.image`;
const VOLUME = 'spec.volumes[0].image.reference';

testRule('image-mirror', {
  valid: [
    ['another registry', { image: 'quay.example/a' }, { options }],
    ["an injector's placeholder", { image: 'auto' }, { options }],
  ],
  invalid: [
    [
      'a short name, and writes it out',
      { image: 'nginx' },
      IMAGE,
      { options, sets: { [IMAGE]: 'mirror.example/hub/library/nginx' } },
    ],
    [
      'a tag and a digest, and keeps both',
      { image: `index.docker.io/a/b:1@${DIGEST}` },
      IMAGE,
      { options, sets: { [IMAGE]: `mirror.example/hub/a/b:1@${DIGEST}` } },
    ],
    [
      'an image volume',
      pod({ volumes: [{ name: 'a', image: { reference: 'a/b:1' } }] }),
      VOLUME,
      { options, sets: { [VOLUME]: 'mirror.example/hub/a/b:1' } },
    ],
    [
      "an operator's Pod, and leaves it",
      { image: 'nginx' },
      IMAGE,
      { options, images: { whyUnchangeable: () => 'no' } },
    ],
  ],
});

testBadOptions('image-mirror', [
  {},
  { mirrors: { hub: 'a.example' } },
  { mirrors: { 'docker.io': 'https://a.example' } },
  { mirrors: { 'docker.io': 'hub' } },
  { mirrors: { 'docker.io': 'a.example', 'a.example': 'b.example' } },
]);
