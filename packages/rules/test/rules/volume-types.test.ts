import { pod, testAbout, testRule } from '../rule-tester.ts';

const volumes = (...sources) => pod({ volumes: sources.map((source, index) => ({ name: `v${index}`, ...source })) });
const SAFE = 'configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret';

testRule('volume-types', {
  valid: [
    ...SAFE.split(' ').map((type) => [type, volumes({ [type]: {} })]),
    ['no source, which means an emptyDir', volumes({})],
    ['a null source', volumes({ nfs: null })],
  ],
  invalid: [
    ...['hostPath', 'nfs', 'iscsi', 'gitRepo', 'typeOfTomorrow'].map((type) => [
      type,
      volumes({ secret: {} }, { [type]: {} }),
      `spec.volumes[1].${type}`,
    ]),
    ['a second source beside a safe one', volumes({ emptyDir: {}, nfs: {} }), 'spec.volumes[0].nfs'],
  ],
});

testAbout('volume-types', volumes({ hostPath: { path: '/etc' } }, { nfs: { server: 'nas', path: '/a' } }), [
  'hostPath /etc',
  'nfs nas /a',
]);
