import { everyType, inTypes, own, OWN, pod, testAbout, testRule, WINDOWS } from '../rule-tester.ts';

const having = (capabilities) => own({ capabilities });
const DROP = `${OWN}.capabilities.drop`;
const options = { default: true };

testRule('restricted-capabilities', {
  valid: [
    ['ALL among those dropped', having({ drop: ['NET_RAW', 'ALL'] })],
    ['NET_BIND_SERVICE added back', having({ drop: ['ALL'], add: ['NET_BIND_SERVICE'] })],
    ['a Windows Pod', pod(WINDOWS)],
  ],
  invalid: [
    [
      'every type of container, with no default unless asked',
      everyType({}),
      inTypes('securityContext.capabilities.drop'),
    ],
    ['all in lower case', having({ drop: ['all'] }), DROP],
    [
      'a capability of the usual set',
      having({ drop: ['ALL'], add: ['NET_BIND_SERVICE', 'CHOWN'] }),
      `${OWN}.capabilities.add[1]`,
    ],
    ...[undefined, null, []].map((drop) => [
      `a list that is ${JSON.stringify(drop)}, and drops ALL`,
      having({ drop }),
      DROP,
      { options, sets: { [`${DROP}[0]`]: 'ALL' } },
    ]),
    ["a list of the author's, and leaves it", having({ drop: ['NET_RAW'] }), DROP, { options }],
  ],
});

testAbout('restricted-capabilities', having({ add: ['CHOWN', 'KILL'] }), ['', 'CHOWN', 'KILL']);
