// An engine on a cluster of given objects, with a registry in which each tag has the digest that `tags` gives it.
import { KnownFacts, outline } from '@gatehouse/cluster/facts';
import { applyEdit, controllerOf } from '@gatehouse/kube';
import { compilePolicy } from '@gatehouse/policy';
import { Engine } from '../src/index.ts';

export * from '../../../test/harness/objects.ts';

export const digestOf = (letter) => `sha256:${letter.repeat(64)}`;
export const TAG = 'registry.example/app:1';
export const set = (object, path, value) =>
  applyEdit(object, {
    field: Array.isArray(path) ? path : path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step)),
    value,
  });

export function policyOf(content = {}, rules = []) {
  const text = JSON.stringify({ mode: 'enforce', ...(rules.length > 0 && { plugins: ['plugin.ts'] }), ...content });
  return compilePolicy([{ file: 'policy', text }], { loadPlugin: async () => ({ exports: rules, text: '' }) });
}

export function requestFor(object, { oldObject, ...rest } = {}) {
  const operation = oldObject ? 'UPDATE' : 'CREATE';
  const deadline = performance.now() + 5000;
  return {
    operation,
    object,
    oldObject,
    namespace: 'shop',
    subResource: '',
    user: 'developer',
    groups: [],
    deadline,
    ...rest,
  };
}

export async function engineOf(content, { rules, objects = [], cluster, labels = { team: 'shop' } } = {}) {
  const policy = await policyOf(content, rules);
  const known = new KnownFacts(policy.reads);
  for (const object of objects) known.learn(object, object.metadata.namespace);
  known.learn({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels } }, '');
  const stored = (_, { kind, name }) => objects.find((object) => object.kind === kind && object.metadata.name === name);
  const registry = { lookUps: [], digest: digestOf('b') };
  const sources = {
    cluster: {
      ...known,
      owner: async (...args) => stored(...args) && outline(stored(...args)),
      cronJob: async (...args) => stored(...args),
      revisions: async (_, kind, uid) =>
        objects.filter((object) => object.kind === kind && controllerOf(object)?.uid === uid),
      ...cluster,
    },
    images: {
      digest: async ({ name, tag }, secrets) => (
        (registry.secrets = secrets.key),
        registry.lookUps.push(`${name}:${tag}`),
        { state: 'known', value: registry.digest }
      ),
      signature: async () => ({ state: 'known', value: { signed: false, reason: 'it has no signature' } }),
    },
  };
  const engine = new Engine(policy, sources);

  /** What the API server does: mutate, apply the edits, validate. */
  async function admit(object, request) {
    const edits = (await engine.mutate(requestFor(object, request))).flatMap((finding) => finding.edits);
    const defaulted = edits.reduce(applyEdit, object);
    const findings = await engine.validate(requestFor(defaulted, request));
    const denials = findings.filter(({ outcome }) => outcome === 'deny');
    return {
      object: defaulted,
      edits,
      findings,
      denials,
      denied: denials.map(({ rule, about }) => `${rule} ${about}`.trim()),
    };
  }
  return { engine, registry, admit };
}
