import { expect, it } from 'vitest';
import { fakeApiServer, refuse } from '../../cluster/test/fake-api-server.ts';
import { observe, whyNotReady } from '../src/status/observe.ts';
import { reportOf } from '../src/status/report.ts';
import { formatReport } from '../src/status/text.ts';

const NOW = Date.parse('2030-01-01');
const NONE = { count: 0, first: [] };
const modes = { enforce: 20, warn: 1, audit: 0, off: 9 };
const summary = { hash: 'aaa', modes, overrides: 0, exceptions: 0, relaxed: NONE, expiring: NONE, expired: NONE };
const registration = { missing: [], outOfDate: false, unreachable: [] };
const replica = (changes) => ({
  name: 'gatehouse-1',
  live: true,
  state: 'ready',
  policy: { hash: 'aaa', revision: 'r1' },
  summary,
  certificate: { serialNumber: '01', expires: '2031-01-01T00:00:00.000Z' },
  registration,
  missingRights: [],
  ...changes,
});
const selecting = (...added) => {
  const own = { key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: ['kube-system'] };
  return { webhooks: [{ failurePolicy: 'Fail', namespaceSelector: { matchExpressions: [own, ...added] } }] };
};
const configuration = selecting();
const report = (changes) =>
  reportOf(
    {
      ...{ context: 'prod', namespace: 'gate', name: 'gatehouse', isGuess: false, wanted: 1, unchecked: [] },
      configurations: { mutating: configuration, validating: configuration },
      replicas: [replica()],
      newest: { revision: 'r1' },
      probe: { result: 'answered', namespace: 'default' },
      ...changes,
    },
    NOW,
  );
const one = (changes) => ({ replicas: [replica(changes)] });
const beside = (changes) => ({ replicas: [replica(), replica({ name: 'gatehouse-2', ...changes })] });
const expiring = (expires) => one({ certificate: { serialNumber: '01', expires } });
const failed = { result: 'failed', namespace: 'default', detail: 'no endpoints' };

it.each([
  ['nothing wrong', {}, 'healthy', []],
  ['a killed replica on an old policy', beside({ live: false, policy: { hash: 'old' } }), 'healthy', []],
  ['a draining replica', beside({ state: 'draining', reloadFailure: 'x' }), 'healthy', []],
  [
    'no mutating configuration, and no need of one',
    { configurations: { mutating: undefined, validating: configuration } },
    'healthy',
    [],
  ],
  ['a new replica that has not looked at the entries', beside({ registration: undefined }), 'healthy', []],
  ['no replica that has', one({ registration: undefined }), 'unhealthy', ['registration-out-of-date']],
  ['no Lease, though the gate answers', { replicas: [] }, 'unhealthy', ['status-stale']],
  [
    'a namespace that someone has left out by hand',
    {
      configurations: {
        mutating: configuration,
        validating: selecting({ key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: ['shop'] }),
      },
    },
    'unhealthy',
    ['selector-narrowed'],
  ],
  [
    'a selector that a cloud has added to',
    {
      configurations: {
        mutating: configuration,
        validating: selecting({ key: 'control-plane', operator: 'DoesNotExist' }),
      },
    },
    'healthy',
    ['selector-narrowed'],
  ],
  ['too few replicas', { wanted: 2 }, 'healthy', ['replicas-short']],
  ['a certificate near its end', expiring('2030-01-05T00:00:00Z'), 'healthy', ['certificate-expiring']],
  [
    'expired exceptions',
    one({ summary: { ...summary, expired: { count: 1, first: [] } } }),
    'healthy',
    ['exceptions-expired'],
  ],
  [
    'a kind that is not served',
    one({ registration: { ...registration, unreachable: [{ rule: 'a', kind: 'B' }] } }),
    'healthy',
    ['rule-unreachable'],
  ],
  ['no rule that is on', { configurations: { mutating: {}, validating: {} } }, 'healthy', ['nothing-sent']],
  ['no right to see the replicas', { replicas: undefined }, 'unknown', []],
  [
    'a failed probe, and no other right',
    { replicas: undefined, configurations: undefined, probe: failed },
    'unhealthy',
    ['not-answering'],
  ],
  ['a bypassed gate', { probe: { result: 'bypassed', namespace: 'default' } }, 'unhealthy', ['not-answering']],
  [
    'no validating configuration',
    { configurations: { mutating: configuration, validating: undefined } },
    'unhealthy',
    ['configuration-missing'],
  ],
  [
    "the replicas' word of that",
    { configurations: undefined, ...one({ registration: { ...registration, missing: ['mutating'] } }) },
    'unhealthy',
    ['configuration-missing'],
  ],
  [
    'old entries',
    one({ registration: { ...registration, outOfDate: true } }),
    'unhealthy',
    ['registration-out-of-date'],
  ],
  ['no replica', { replicas: [], probe: failed }, 'unhealthy', ['no-replica']],
  [
    'a first start that fails',
    {
      probe: { result: 'inconclusive', detail: 'no Deployment is sent to the gate' },
      replicas: [],
      configurations: { mutating: {}, validating: {} },
    },
    'unhealthy',
    ['not-registered', 'no-replica'],
  ],
  ['a clock that is ahead', one({ live: false }), 'unhealthy', ['status-stale']],
  [
    'a policy that does not load',
    { newest: { revision: 'r2' }, ...one({ reloadFailure: 'x' }) },
    'unhealthy',
    ['policy-invalid'],
  ],
  ['a policy that is not taken up', { newest: { revision: 'r2' } }, 'unhealthy', ['policy-behind']],
  ['a half applied policy', { newest: { damage: 'x' } }, 'unhealthy', ['policy-damaged']],
  ['two hashes', beside({ policy: { hash: 'bbb', revision: 'r1' } }), 'unhealthy', ['policies-differ']],
  ['a damaged Secret', beside({ state: 'starting', certificateProblem: 'x' }), 'unhealthy', ['certificate-damaged']],
  ['an expired certificate', expiring('2029-12-31T00:00:00Z'), 'unhealthy', ['certificate-expired']],
  ['a missing right', one({ missingRights: ['list pods'] }), 'unhealthy', ['rights-missing']],
])('%s', (_, observed, health, codes) => {
  const found = report(observed);
  expect([found.health, found.problems.map(({ code }) => code)]).toEqual([health, codes]);
  expect(formatReport(found)).not.toMatch(/undefined|\[object/);
});

it("fits a large installation on one screen, shows the odd replica, and keeps users' text as text", () => {
  const many = (item) => ({ count: 5000, first: Array(20).fill(item) });
  const exceptions = many({ target: 'a/Job/b\n\x1b[2J', expires: '2030-01-02' });
  const large = {
    ...summary,
    relaxed: many({ name: 'shop', rules: 2, mode: 'warn' }),
    expiring: exceptions,
    expired: exceptions,
  };
  const replicas = Array.from({ length: 30 }, (_, n) =>
    replica({ name: `gatehouse-${n}`, summary: large, policy: { hash: n === 29 ? 'odd' : 'aaa', revision: 'r1' } }),
  );
  const text = formatReport(report({ replicas }));
  expect(text.split('\n').length).toBeLessThan(35);
  expect(text).toMatch(/gatehouse-29 +ready +policy odd/);
  expect(text).not.toContain('\x1b');
});

it.each([
  [{ conditions: [{ type: 'Ready', status: 'True' }] }, undefined],
  [{ conditions: [{ type: 'PodScheduled', status: 'False', message: 'no nodes' }] }, 'no nodes'],
  [{ containerStatuses: [{ ready: false, state: { waiting: { reason: 'ImagePullBackOff' } } }] }, 'ImagePullBackOff'],
  [
    {
      containerStatuses: [
        { ready: false, state: { waiting: {} }, lastState: { terminated: { reason: 'Error', message: 'a\nb\n' } } },
      ],
    },
    'Error: b',
  ],
])('says why a Pod is not ready: %j', (status, cause) => expect(whyNotReady(status)).toBe(cause));

it("does not call release 0.1.0's replicas absent, though they keep no Lease", async () => {
  const { client } = await fakeApiServer(({ pathname }, response) => {
    if (pathname.includes('webhookconfigurations')) return { metadata: {}, ...configuration };
    return pathname.endsWith('/leases') ? { items: [] } : refuse(response, 404);
  });
  await expect(observe({ client, namespace: 'gate', name: 'gatehouse' })).rejects.toThrow('chart of release 0.1.0');
});
