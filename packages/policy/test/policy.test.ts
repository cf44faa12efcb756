import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compilePolicy, PolicyError } from '../src/index.ts';

const host = {
  readFile: async (path) => Promise.reject(new Error(`no ${path}`)),
  loadPlugin: async () => ({ exports: [], text: '' }),
};
const compile = (...texts) =>
  compilePolicy(
    texts.map((text, index) => ({ file: `p${index}.yaml`, text })),
    host,
  );
const modeOf = (policy, rule, namespace = 'shop', labels = {}) =>
  policy.rulesFor(namespace, labels).byId.get(rule)?.mode ?? 'off';

it.each([
  ['', 'p0.yaml:1:1: the file is empty'],
  ['version: 1', 'mode: is required'],
  ['mode: enforced', 'p0.yaml:1:1: mode: must be one of off, audit, warn, enforce'],
  ['mode: warn\nversion: 2', 'p0.yaml:2:1: version: must be 1'],
  ['mode: warn\nexeptions: []', 'p0.yaml:2:1: exeptions: unknown key; did you mean exceptions?'],
  ['mode: warn\nrules:\n  priviliged: warn', 'p0.yaml:3:3: rules.priviliged: unknown rule; did you mean privileged?'],
  [
    'mode: warn\nrules:\n  resource-limits:\n    max: {memory: 1GB}',
    'p0.yaml:4:11: rules.resource-limits.max.memory: must be a quantity',
  ],
  ['mode: warn\nrules:\n  allowed-registries: warn', 'allow: is required'],
  ['mode: warn\nmode: enforce', 'p0.yaml:2:1: mode: is given twice'],
  ['mode: warn\nexceptions:\n- {rules: [privileged], namespace: a, reason: r}', 'needs a name'],
  ['mode: warn\nexceptions:\n- {rules: [privileged], name: a, reason: r}', 'needs a namespace'],
  [
    'mode: warn\nexceptions:\n- {rules: [privileged], namespace: a, name: a, reason: r, covers: running}',
    'needs expires',
  ],
  [
    'mode: warn\nrules:\n  image-signature: {signers: [{images: [a], key: nonsense}]}',
    'must be an ECDSA, RSA or Ed25519 public key',
  ],
  ['mode: warn\nplugins: [a.ts]', 'exports no rule'],
])('refuses %j', (text, message) => expect(compile(text)).rejects.toThrow(message));

describe('modes', () => {
  it.each([
    ['mode: warn', 'privileged', 'warn'],
    ['mode: warn', 'host-path', 'warn'],
    ['mode: warn', 'latest-tag', 'off'],
    ['mode: warn', 'image-signature', 'off'],
    ['mode: off', 'privileged', 'off'],
    ['mode: off\nrules: {latest-tag: }', 'latest-tag', 'enforce'],
    ['mode: audit\nrules: {latest-tag: {}}', 'latest-tag', 'audit'],
    ['mode: enforce\nrules: {privileged: false}', 'privileged', 'off'],
    ['mode: warn\npodSecurity: {level: privileged}', 'host-path', 'off'],
    ['mode: warn\npodSecurity: {level: privileged}', 'privileged', 'warn'],
    ['mode: warn\npodSecurity: {level: restricted, mode: enforce}', 'volume-types', 'enforce'],
    ['mode: enforce\noverrides: [{namespaces: [s*], mode: warn}]', 'privileged', 'warn'],
    ['mode: enforce\noverrides: [{namespaces: [s*], mode: warn}]', 'latest-tag', 'off'],
    [
      'mode: enforce\noverrides: [{namespaces: [s*], mode: warn}, {namespaces: [shop], mode: audit}]',
      'privileged',
      'audit',
    ],
    [
      'mode: enforce\noverrides: [{namespaces: [shop], mode: off, rules: {privileged: enforce}}]',
      'privileged',
      'enforce',
    ],
  ])('%j gives %s the mode %s', async (text, rule, mode) => expect(modeOf(await compile(text), rule)).toBe(mode));

  it("an override goes by the namespace's labels, and never matches a namespace that is not known", async () => {
    const policy = await compile(
      'mode: enforce\noverrides:\n- {teams: [billing], mode: warn}\n- {namespaceSelector: {matchExpressions: [{key: team, operator: DoesNotExist}]}, mode: audit}',
    );
    expect(
      [{ team: 'billing' }, { team: 'shop' }, {}, null].map((labels) => modeOf(policy, 'privileged', 'a', labels)),
    ).toEqual(['warn', 'enforce', 'audit', 'enforce']);
  });
});

it('later files win, exceptions add up, and an error names its own file', async () => {
  const row = (name) => `exceptions: [{rules: [privileged], namespace: a, name: ${name}, reason: r}]`;
  const policy = await compile(
    `mode: warn\nrules: {resource-limits: {require: [cpu]}}\n${row('a')}`,
    `rules: {resource-limits: enforce}\n${row('b')}`,
  );
  expect(policy.ruleSets[0].byId.get('resource-limits')).toMatchObject({
    mode: 'enforce',
    options: { require: ['cpu'] },
  });
  expect(policy.exceptions.all.map(({ row }) => row.name)).toEqual(['a', 'b']);
  await expect(compile(`mode: warn\n${row('a')}`, row('b').replace('privileged', 'nope'))).rejects.toThrow(
    /^p1.yaml:1:/,
  );
});

it('the hash follows the meaning, not the layout', async () => {
  const [a, b, c] = await Promise.all(
    ['mode: warn\nhelp: x', '# note\n{"help": "x", "mode": "warn"}', 'mode: audit\nhelp: x'].map((text) =>
      compile(text),
    ),
  );
  expect([a.hash === b.hash, a.hash === c.hash]).toEqual([true, false]);
});

it('any content gives a policy or a PolicyError', async () => {
  const key = fc.constantFrom(
    'mode',
    'rules',
    'privileged',
    'image-signature',
    'signers',
    'keyFile',
    'default',
    'overrides',
    'namespaces',
    'exceptions',
    'teams',
    'workloads',
    'required-labels',
    'keys',
    'kinds',
    '__proto__',
    'constructor',
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('warn', false, 1, null, ''),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(key, tie('value'), { maxKeys: 2 }),
    ),
  }));
  await fc.assert(
    fc.asyncProperty(key, value, async (name, content) => {
      const outcome = await compile(JSON.stringify({ mode: 'warn', [name]: content })).catch((error) => error);
      expect(outcome.hash !== undefined || outcome instanceof PolicyError, String(outcome.stack)).toBe(true);
    }),
    { seed: 4, numRuns: 3000 },
  );
});

it.each([
  ['pod', 'did you mean Pod?'],
  ['Ingresses', 'did you mean Ingress?'],
  ['v1/Pod', 'must be written as'],
  ['core/Pod', 'must be written as'],
  ['apps/v1/Deployment', 'must be written as'],
])('refuses the kind %s, which could never match', (kind, message) =>
  expect(compile(`mode: warn\nrules: {required-labels: {keys: [a], kinds: [${kind}]}}`)).rejects.toThrow(message),
);
