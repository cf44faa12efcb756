import { pod, testBadOptions, testRule } from '../rule-tester.ts';

const only = (...images) => ({ options: { name: 'hub', images } });
const SECRETS = 'spec.imagePullSecrets';

testRule('pull-secret', {
  valid: [['a Pod with no such image', pod(), only('other.example')]],
  invalid: [
    [
      'no secrets, and adds it',
      pod({ imagePullSecrets: null }),
      SECRETS,
      { ...only('registry.example'), sets: { [`${SECRETS}[0].name`]: 'hub' } },
    ],
    [
      'another secret, and adds it after that',
      pod({ imagePullSecrets: [{ name: 'own' }] }),
      SECRETS,
      { ...only('*'), sets: { [`${SECRETS}[1].name`]: 'hub' } },
    ],
    ['no secrets, when the default is off', pod(), SECRETS, { options: { name: 'hub', default: false } }],
  ],
});

testBadOptions('pull-secret', [{}, { name: 'shop/hub' }]);
