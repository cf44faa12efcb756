import { APP, everyType, inTypes, testAbout, testRule, version } from '../rule-tester.ts';

const remote = (action) => ({ [action]: { host: 'db.example', port: 80 } });

testRule('host-probes', {
  valid: [
    [
      'an empty or null host',
      { livenessProbe: { httpGet: { host: '' } }, readinessProbe: { tcpSocket: { host: null } }, lifecycle: null },
    ],
    ['a Host header', { livenessProbe: { httpGet: { httpHeaders: [{ name: 'Host', value: 'a' }] } } }],
    ['a host before v1.34', { livenessProbe: remote('httpGet') }, version(33)],
  ],
  invalid: [
    ...['httpGet', 'tcpSocket'].flatMap((action) => [
      ...['livenessProbe', 'readinessProbe', 'startupProbe'].map((probe) => [
        `${action} in ${probe}`,
        { [probe]: remote(action) },
        `${APP}.${probe}.${action}.host`,
        version(34),
      ]),
      ...['postStart', 'preStop'].map((hook) => [
        `${action} in ${hook}`,
        { lifecycle: { [hook]: remote(action) } },
        `${APP}.lifecycle.${hook}.${action}.host`,
      ]),
    ]),
    ['every type of container', everyType({ startupProbe: remote('httpGet') }), inTypes('startupProbe.httpGet.host')],
  ],
});

testAbout('host-probes', { livenessProbe: remote('httpGet') }, ['db.example']);
