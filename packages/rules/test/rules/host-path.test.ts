import { pod, testAbout, testRule } from '../rule-tester.ts';

testRule('host-path', {
  valid: [
    ['null volumes', pod({ volumes: null })],
    ['a null hostPath', pod({ volumes: [{ name: 'a', hostPath: null, emptyDir: {} }] })],
    ['other types', pod({ volumes: [{ name: 'a', nfs: { path: '/' } }] })],
  ],
  invalid: [
    [
      'each hostPath, mounted or not',
      pod({
        volumes: [
          { name: 'a', hostPath: { path: '/' } },
          { name: 'b', emptyDir: {} },
          { name: 'c', hostPath: {} },
        ],
      }),
      ['spec.volumes[0].hostPath', 'spec.volumes[2].hostPath'],
    ],
    [
      'one that is mounted read-only',
      pod(
        { volumes: [{ name: 'a', hostPath: { path: '/var/log' } }] },
        { volumeMounts: [{ name: 'a', readOnly: true }] },
      ),
      'spec.volumes[0].hostPath',
    ],
  ],
});

testAbout(
  'host-path',
  pod({
    volumes: [
      { name: 'a', hostPath: { path: '/var/log' } },
      { name: 'b', hostPath: { path: '/' } },
    ],
  }),
  ['/var/log', '/'],
);
