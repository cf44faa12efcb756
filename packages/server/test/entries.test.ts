import { describe, expect, it } from 'vitest';
import { policyOf } from '../../../test/harness/in-process.ts';
import { entriesFor } from '../src/registration/entries.ts';
import { needsOf } from '../src/registration/needs.ts';
import { statedResources } from '../src/registration/resources.ts';
import {
  digestOf,
  disownEntries,
  mayWrite,
  withForeignRequirements,
  withoutLeftovers,
} from '../src/registration/shared-entries.ts';
import { unreachableRules } from '../src/registration/unreachable-rules.ts';

const SETTINGS = {
  failurePolicy: '',
  failurePolicyByNamespace: { Fail: [], Ignore: [] },
  timeoutSeconds: 10,
  excludedNamespaces: ['kube-system'],
  extraResources: [],
  servicePort: 443,
};
const SERVED = [
  ['/Service', [{ group: '', resource: 'services' }]],
  ['networking.k8s.io/Ingress', [{ group: 'networking.k8s.io', resource: 'ingresses' }]],
  [
    'Widget',
    [
      { group: 'a.example', resource: 'widgets' },
      { group: 'b.example', resource: 'widgetry' },
    ],
  ],
];
const widgetRule = { id: 'widget', kinds: ['Widget'], checkObject() {} };

async function register(content, { settings = {}, rules = [] } = {}) {
  const policy = await policyOf(content, rules);
  const resources = new Map([...SERVED, ...statedResources(policy)]);
  const registration = {
    policy,
    resources,
    settings: { ...SETTINGS, ...settings },
    service: { namespace: 'n', name: 'g' },
  };
  const [mutating, validating] = ['mutating', 'validating'].map((side) => entriesFor(side, registration));
  return { mutating, validating, unreachable: unreachableRules(needsOf(policy), resources, { webhooks: validating }) };
}

const sent = (entry) => entry.rules.flatMap(({ resources }) => resources);
const conditions = (entry) =>
  Object.fromEntries((entry.matchConditions ?? []).map((one) => [one.name, one.expression]));

it.each([
  [{ mode: 'warn' }, '', 'Ignore'],
  [{ mode: 'enforce' }, '', 'Fail'],
  [{ mode: 'enforce' }, 'Ignore', 'Ignore'],
  [{ mode: 'audit' }, 'Fail', 'Fail'],
  [{ mode: 'off', rules: { 'latest-tag': {} } }, '', 'Fail'],
  [{ mode: 'warn', overrides: [{ teams: ['a'], rules: { privileged: 'enforce' } }] }, '', 'Fail'],
  [{ mode: 'warn', overrides: [{ teams: ['a'], mode: 'audit' }] }, '', 'Ignore'],
])('%j with the failure policy "%s" is registered under %s', async (content, failurePolicy, expected) => {
  const { mutating, validating } = await register(content, { settings: { failurePolicy } });
  expect(new Set([...mutating, ...validating].map((entry) => entry.failurePolicy))).toEqual(new Set([expected]));
});

describe('only what some rule needs is sent', () => {
  it('the workloads, with no CEL for a new Pod, and to the mutating webhook only Pods and what holds digests', async () => {
    const { mutating, validating } = await register({ mode: 'warn' });
    const holders = ['pods', 'replicationcontrollers', 'controllerrevisions', 'deployments', 'replicasets', 'jobs'];
    expect(sent(mutating[0])).toEqual(holders);
    expect(sent(validating[0]).sort()).toEqual(
      [...holders, 'podtemplates', 'daemonsets', 'statefulsets', 'cronjobs'].sort(),
    );
    expect(sent(validating[1])).toEqual(expect.arrayContaining(['pods/ephemeralcontainers', 'pods/resize']));
    expect(validating.map((entry) => [entry.name, ...Object.keys(conditions(entry))])).toEqual([
      ['validate.gatehouse.internal'],
      ['validate-update.gatehouse.internal', 'changes-what-is-judged'],
    ]);
  });

  it('nothing with no rule on, and nothing to mutate with mutation off or no default', async () => {
    expect(await register({ mode: 'off' })).toMatchObject({ mutating: [], validating: [] });
    expect((await register({ mutation: false })).mutating).toEqual([]);
    expect((await register({ mode: 'off', rules: { privileged: 'enforce' } })).mutating).toEqual([]);
  });

  it("a plugin's kind in each group that serves it, and no Pods", async () => {
    const content = { mode: 'off', rules: { widget: 'enforce' } };
    const { mutating, validating } = await register(content, { rules: [widgetRule] });
    expect([mutating, sent(validating[0])]).toEqual([[], ['widgets', 'widgetry']]);
    expect(conditions(validating[0])).toHaveProperty('not-the-api-server');
    const withDefault = await register(content, { rules: [{ ...widgetRule, default: 'Sets it.' }] });
    expect(sent(withDefault.mutating[0])).toEqual(['widgets', 'widgetry']);
  });

  it('the kind of a rule that only an override names, a custom workload, and extraResources', async () => {
    const content = {
      overrides: [{ teams: ['a'], rules: { 'public-ingress': { allow: [] } } }],
      workloads: [{ group: 'a.example', kind: 'Proxy', resource: 'proxies', template: 'spec.template' }],
    };
    const extraResources = [{ apiGroups: [''], resources: ['configmaps'] }];
    const resources = sent((await register(content, { settings: { extraResources } })).validating[0]);
    const candidates = ['ingresses', 'proxies', 'configmaps', 'services'];
    expect(candidates.filter((name) => resources.includes(name))).toEqual(['ingresses', 'proxies', 'configmaps']);
  });

  it("every known kind for a rule on *, and then a change to a workload's own labels too", async () => {
    const { validating } = await register({ rules: { 'required-labels': { keys: ['app'] } } });
    expect(sent(validating[0])).toEqual(expect.arrayContaining(['services', 'ingresses']));
    const onMetadata = (entry) => conditions(entry)['changes-what-is-judged'].split('\n').at(-1);
    expect(onMetadata(validating[1])).not.toContain('apps/Deployment');
    expect(onMetadata((await register({})).validating[1])).toContain('apps/Deployment');
  });
});

describe('deletions and connections', () => {
  const rules = { 'protected-objects': 'enforce', 'exec-access': { groups: ['on-call', 'dba'] } };

  it('are sent only as far as a rule needs: by its selector, and not from groups that are exempt everywhere', async () => {
    const overrides = [{ teams: ['a'], rules: { 'exec-access': { groups: ['on-call'] } } }];
    const { mutating, validating, unreachable } = await register({ mode: 'off', rules, overrides });
    expect([mutating, unreachable]).toEqual([[], []]);
    expect(validating.map((entry) => [entry.name, sent(entry), entry.objectSelector])).toEqual([
      ['validate-update.gatehouse.internal', ['pods/ephemeralcontainers'], {}],
      [
        'validate-delete.protected-objects.gatehouse.internal',
        ['*'],
        { matchLabels: { 'gatehouse/protected': 'true' } },
      ],
      ['validate-connect.gatehouse.internal', ['pods/attach', 'pods/exec'], {}],
    ]);
    expect(conditions(validating[2])['not-an-exempt-group']).toContain('in ["on-call"]');
  });

  it('are sent only from the namespaces where an override switches the rule on', async () => {
    const only = async (...rows) => {
      const overrides = rows.map((row) => ({ ...row, rules: { 'exec-access': rules['exec-access'] } }));
      const { validating } = await register({ mode: 'off', overrides });
      return withForeignRequirements(validating.slice(1)).map((entry) => [
        entry.namespaceSelector.matchLabels,
        /\^\((.*)\)\$/.exec(conditions(entry)['where-the-rule-is-on'])?.[1],
      ]);
    };
    const byLabel = { namespaceSelector: { matchLabels: { stage: 'live' } } };
    expect(await only({ namespaces: ['a'] }, byLabel, { teams: ['x', 'y'] }, { namespaces: ['b-*'] })).toEqual([
      [undefined, 'a|b-.*'],
      [{ stage: 'live' }, undefined],
      [{ team: 'x' }, undefined],
      [{ team: 'y' }, undefined],
    ]);
    expect(await only(byLabel, { teams: ['unowned'] })).toEqual([[undefined, undefined]]);
  });

  it('are taken out once the chart of release 0.1.0 is back', async () => {
    const { validating: webhooks } = await register({ rules });
    const kept = (labels) =>
      withoutLeftovers({ metadata: { labels, annotations: { 'gatehouse/revision': 'a' } }, webhooks });
    expect([kept({ 'gatehouse/entries': 'replicas' }), kept({})]).toEqual([webhooks, webhooks.slice(0, 2)]);
  });
});

it('names a rule whose kind the cluster does not serve', async () => {
  const { unreachable } = await register({}, { rules: [{ ...widgetRule, kinds: ['Widget', 'c.example/Gadget'] }] });
  expect(unreachable).toEqual([{ rule: 'widget', kind: 'c.example/Gadget' }]);
});

it('gives listed namespaces their own failure policy, with names in the selector and globs in a condition', async () => {
  const settings = {
    excludedNamespaces: ['kube-system', 'os-*'],
    failurePolicyByNamespace: { Fail: ['pay'], Ignore: ['dev-*'] },
  };
  const creates = (await register({ mode: 'warn' }, { settings })).validating.filter(
    ({ name }) => !name.includes('update'),
  );
  const patterns = (entry) =>
    Object.values(conditions(entry)).map((cel) => cel.replace(/\(has.*matches\("(.*)"\)\)/, '$1'));
  expect(
    creates.map((entry) => [
      entry.failurePolicy,
      entry.namespaceSelector.matchExpressions.map(({ values }) => values),
      patterns(entry),
    ]),
  ).toEqual([
    ['Ignore', [['kube-system', 'pay']], ['!^(os-.*|dev-.*)$']],
    ['Fail', [['kube-system'], ['pay']], ['!^(os-.*)$']],
    ['Ignore', [['kube-system', 'pay']], ['!^(os-.*)$', '^(dev-.*)$']],
  ]);
});

it('sends the listed Namespaces themselves, and no other object without a namespace, under their failure policy', async () => {
  const clusterRulesWith = async (resources) => {
    const settings = {
      failurePolicyByNamespace: { Fail: ['pay'], Ignore: [] },
      extraResources: [{ apiGroups: [''], resources }],
    };
    const { validating } = await register({}, { settings });
    const { rules } = validating.find(({ name }) => name.startsWith('validate-fail.'));
    return rules.filter(({ scope }) => scope !== 'Namespaced');
  };
  for (const resources of [['namespaces', 'nodes'], ['*']])
    expect(await clusterRulesWith(resources)).toMatchObject([{ resources: ['namespaces'], scope: 'Cluster' }]);
  expect(await clusterRulesWith(['nodes'])).toEqual([]);
});

describe('beside other writers', () => {
  it("a cloud's selector and the CA are no change, and the selector is kept in a rewrite", async () => {
    const [{ validating: before }, { validating: after }] = [await register({ mode: 'warn' }), await register({})];
    const cloud = { key: 'control-plane', operator: 'NotIn', values: ['true'] };
    const live = structuredClone(before);
    live[0].namespaceSelector.matchExpressions.push(cloud);
    live[0].clientConfig.caBundle = 'Y2E=';
    expect([digestOf(live) === digestOf(before), digestOf(live) === digestOf(after)]).toEqual([true, false]);
    expect(
      withForeignRequirements(after, live).map((entry) => entry.namespaceSelector.matchExpressions.slice(1)),
    ).toEqual([[cloud], []]);
  });

  it.each([
    ['on the newest policy', 'b', { newest: 'b', lastGood: 'a', registered: 'a' }, true],
    ['behind the others', 'a', { newest: 'b', lastGood: 'b', registered: 'b' }, false],
    ['on the last good one, when the newest does not load', 'a', { newest: 'b', lastGood: 'a', registered: 'a' }, true],
    [
      'on the last good one, when another has registered the newest',
      'a',
      { newest: 'b', lastGood: 'a', registered: 'b' },
      false,
    ],
    ['on the last good one, when the index is gone', 'a', { lastGood: 'a' }, true],
  ])('a replica %s', (_, own, revisions, expected) => expect(mayWrite(own, revisions)).toBe(expected));

  it('only the entries are disowned, and only once', () => {
    const managedFields = [{ manager: 'helm', fieldsV1: { 'f:metadata': {}, 'f:webhooks': {} } }];
    const disowned = disownEntries({ metadata: { managedFields } });
    expect(disowned).toEqual([{ manager: 'helm', fieldsV1: { 'f:metadata': {} } }]);
    expect(disownEntries({ metadata: { managedFields: disowned } })).toBeUndefined();
  });
});
