import { describe, expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { compilePolicy } from '@gatehouse/policy';
import { evaluate } from '../../packages/cel/test/evaluate.ts';
import { changesWhatIsJudged } from '../../packages/server/src/registration/conditions.ts';
import { admissionPolicy, asDocuments, binding, matching, on } from '../harness/admission-policies.ts';

function load(documents) {
  const rules = Object.fromEntries(
    documents.filter(({ kind }) => kind.endsWith('Policy')).map(({ metadata }) => [metadata.name, 'enforce']),
  );
  const text = JSON.stringify({ mode: 'off', podSecurity: { level: 'privileged' }, admissionPolicies: ['p'], rules });
  return compilePolicy([{ file: 'policy', text }], {
    readFiles: async () => [{ file: 'p.yaml', text: asDocuments(documents) }],
  });
}

async function engineFor(documents) {
  const policy = await load(documents);
  return new Engine(policy, { cluster: new KnownFacts(policy.reads) });
}

async function admit(documents, object, oldObject) {
  const request = {
    namespace: 'shop',
    subResource: '',
    user: 'ann',
    groups: [],
    deadline: Infinity,
    object,
    oldObject,
  };
  const findings = await (
    await engineFor(documents)
  ).validate({ ...request, operation: oldObject ? 'UPDATE' : 'CREATE' });
  return findings.map(({ rule, outcome }) => `${rule} ${outcome}`);
}

const configMap = (data, labels = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name: 'web', labels },
  data,
});
const policyOf = (expressions, spec = {}, name = 'p') =>
  admissionPolicy(name, expressions, { ...matching(on('/configmaps')), ...spec });

describe('an edit', () => {
  const frozen = ['2', '1'].map((a) => configMap({ a }, { frozen: 'true' }));
  const inProduction = binding('p', { matchResources: { objectSelector: { matchLabels: { tier: 'prod' } } } });
  const noKey = policyOf(['!has(object.data.a)']);
  const offender = (labels) => configMap({ a: '1' }, labels);

  it('is refused by a policy for updates alone, and by one that reads the operation', async () => {
    const freeze = policyOf(["object.metadata.labels.frozen != 'true'"], matching(on('/configmaps', ['UPDATE'])));
    expect(await admit([freeze], ...frozen)).toEqual(['p deny']);
    expect(await admit([policyOf(["request.operation != 'UPDATE'"])], ...frozen)).toEqual(['p deny']);
    expect(await admit([noKey], frozen[0], configMap({ a: '2' }))).toEqual([]);
  });

  it('is refused when it moves an offender from a binding that warns to one that denies', async () => {
    const documents = [noKey, binding('p', { validationActions: ['Warn'] }, 'rest'), inProduction];
    expect(await admit(documents, offender({ tier: 'prod' }), offender())).toEqual(['p deny']);
  });

  it('depends on the old labels only where they are what a binding selects', async () => {
    const documents = [noKey, binding('p', {}, 'all'), inProduction];
    expect(await admit(documents, offender({ x: 'y' }), offender())).toEqual([]);
    expect(await admit([noKey, inProduction], offender(), offender({ tier: 'prod' }))).toEqual(['p deny']);
  });
});

describe('an error', () => {
  const check = async (policy) => (await (await engineFor([policy])).assess(configMap({ a: '1' }), 'shop')).findings;

  it('in a match condition does not hide the validations, unless errors are ignored', async () => {
    const matchConditions = [{ name: 'm', expression: "object.data.tier != 'system'" }];
    const under = (failurePolicy) => check(policyOf(['!has(object.data.a)'], { matchConditions, failurePolicy }));
    expect(await under('Fail')).toMatchObject([{ path: 'data.tier' }, { path: 'data.a' }]);
    expect(await under('Ignore')).toEqual([]);
  });

  it('is sure even if an earlier validation lacked the request', async () => {
    const policy = policyOf(["request.userInfo.username == 'a' || true", "object.data.b == 'a'"]);
    expect(await check(policy)).toMatchObject([{ outcome: 'deny', path: 'data.b' }]);
  });

  it('is no verdict in any validation that uses a variable that lacked the request', async () => {
    const variables = [{ name: 'user', expression: 'request.userInfo.username' }];
    const policy = policyOf(["variables.user == 'a'", "variables.user == 'b'"], { variables });
    expect(await check(policy)).toMatchObject([{ outcome: 'unchecked' }]);
  });
});

describe('the cost limit', () => {
  const large = configMap({ a: 'line of txt\n'.repeat(80_000) });

  it.for([
    String.raw`!object.data[k].matches('(?i)(password|passwd|secret|api[_-]?key|token)\\s*[:=]')`,
    ['RSA ', 'EC ', ''].map((type) => `!object.data[k].contains('BEGIN ${type}PRIVATE KEY')`).join(' && '),
  ])('lets %s search a ConfigMap of the largest size', async (search) => {
    expect(await admit([policyOf([`object.data.all(k, ${search})`])], large)).toEqual([]);
  });

  it('of one policy does not make another deny', async () => {
    const slow = policyOf(['lists.range(2000).all(a, lists.range(2000).all(b, has(object.data)))'], {}, 'a');
    const quick = policyOf(['lists.range(900).all(a, has(object.data))']);
    expect(await admit([slow, quick], configMap({ a: '1' }))).toEqual(['a deny']);
  });
});

describe('what is sent', () => {
  it.for([
    ['/nodes/*', 'CONNECT'],
    ['/pods', 'CONNECT'],
    ['/pods/exec', 'CREATE'],
    ['/pods/resize', 'CREATE'],
  ])('does not include %s with %s, so that is refused at load', async ([resource, operation]) => {
    await expect(load([policyOf(['true'], matching(on(resource, [operation])))])).rejects.toThrow('matches no request');
  });

  it('includes scaling in both directions, of the kinds whose size a policy reads', async () => {
    const rules = matching(on('apps/deployments'), on('apps/replicasets'));
    const condition = changesWhatIsJudged(await load([policyOf(['object.spec.replicas >= 2'], rules)]));
    const isSent = (kind, from, to, metadata = {}) =>
      evaluate(condition, {
        request: { kind: { group: 'apps', kind } },
        oldObject: { metadata, spec: { replicas: from } },
        object: { metadata, spec: { replicas: to } },
      });
    expect([isSent('Deployment', 3, 1), isSent('Deployment', 1, 3), isSent('ReplicaSet', 1, 3)]).toEqual([
      true,
      true,
      true,
    ]);
    expect(isSent('StatefulSet', 1, 3)).toBe(false);
    expect(isSent('ReplicaSet', 1, 3, { ownerReferences: [{ uid: '1', controller: true }] })).toBe(false);
  });
});
