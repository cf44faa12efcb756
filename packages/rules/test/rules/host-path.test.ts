import { pod, testAbout, testBadOptions, testRule } from '../rule-tester.ts';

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

const allowing = { options: { allow: ['/data/', { path: '/var/log', readOnly: true }] } };
const mountingAt = (path, readOnly) =>
  pod({ volumes: [{ name: 'a', hostPath: { path } }] }, { volumeMounts: [{ name: 'a', readOnly }] });

testRule('host-path', {
  valid: [
    ['an allowed path', mountingAt('/data'), allowing],
    ['a path below one that may be read', mountingAt('/var/log/pods', true), allowing],
  ],
  invalid: [
    ['a path that only starts alike', mountingAt('/database'), 'spec.volumes[0].hostPath', allowing],
    ['a path that climbs out', mountingAt('/data/../etc'), 'spec.volumes[0].hostPath', allowing],
    ['a writable mount of one that may only be read', mountingAt('/var/log'), 'spec.volumes[0].hostPath', allowing],
  ],
});

testBadOptions('host-path', [{ allow: ['data'] }]);
