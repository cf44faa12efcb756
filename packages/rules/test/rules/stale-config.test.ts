import { APP, everyType, inTypes, pod, testRule } from '../rule-tester.ts';

const fromSecret = { envFrom: [{ secretRef: { name: 'db' } }] };
const mounted = (type, mount) =>
  pod(
    {
      volumes: [
        { name: 'other', secret: {} },
        { name: 'c', [type]: {} },
      ],
    },
    { volumeMounts: [{ name: 'c', ...mount }] },
  );

testRule('stale-config', {
  valid: [
    ['a whole volume', mounted('secret', { subPath: '' })],
    ['a subPath of an emptyDir', mounted('emptyDir', { subPath: 'a' })],
    ['a subPath of no volume', { volumeMounts: [{ name: 'c', subPath: 'a' }] }],
    ["a Pod's own field", { env: [{ name: 'A', valueFrom: { fieldRef: {} } }] }],
    ['a Job', pod({ restartPolicy: 'Never' }, fromSecret)],
  ],
  invalid: [
    ['the containers that keep running', everyType(fromSecret), inTypes('envFrom[0]', ['sidecar', 'app'])],
    ...['secretKeyRef', 'configMapKeyRef'].map((source) => [
      source,
      {
        env: [
          { name: 'A', value: 'a' },
          { name: 'B', valueFrom: { [source]: {} } },
        ],
      },
      `${APP}.env[1].valueFrom`,
    ]),
    ...['secret', 'configMap', 'projected'].map((type) => [
      `a subPath of a ${type} volume`,
      mounted(type, { subPath: 'a' }),
      `${APP}.volumeMounts[0].subPath`,
    ]),
    ['a subPathExpr', mounted('secret', { subPathExpr: '$(A)' }), `${APP}.volumeMounts[0].subPathExpr`],
  ],
});
