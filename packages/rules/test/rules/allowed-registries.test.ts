import { APP, everyType, inTypes, pod, testBadOptions, testRule } from '../rule-tester.ts';

const allow = (...patterns) => ({ options: { allow: patterns } });

testRule('allowed-registries', {
  valid: [
    ['a short name, by its normalised one', { image: 'nginx' }, allow('docker.io/library/*')],
    ['any of several patterns', { image: 'b.example/x/y:1' }, allow('a.example', 'b.example')],
  ],
  invalid: [
    ['each type of container', everyType({}), inTypes('image'), allow('other.example')],
    [
      'a host that only starts with an allowed one',
      { image: 'a.example.test/app' },
      `${APP}.image`,
      allow('a.example'),
    ],
    ['text that is no reference', { image: 'a.example/App' }, `${APP}.image`, allow('a.example')],
    [
      'an image volume',
      pod({ volumes: [{ name: 'model', image: { reference: 'other.example/model' } }] }),
      'spec.volumes[0].image.reference',
      allow('registry.example'),
    ],
  ],
});

testBadOptions('allowed-registries', [{}, { allow: [] }, { allow: ['https://a.example'] }]);
