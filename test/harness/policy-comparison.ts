// Runs the same admission policies in the API server, in Gatehouse's webhook and in `check`.
import { applyEdit, groupKind, templatePaths, valueAt, type KubeObject } from '@gatehouse/kube';
import { admissionPolicy, asDocuments, binding, matching, on } from './admission-policies.ts';
import type { ApiAnswer, ControlPlane } from './control-plane.ts';
import { eventually, gatehouse } from './processes.ts';
import { Release } from './release.ts';

export interface Compared {
  policy: KubeObject;
  /** What Gatehouse is given in its place, such as the Kyverno policy that it was made from. */
  ours?: KubeObject;
  /** It must be in the cluster already. */
  params?: KubeObject;
  objects: KubeObject[];
}

export interface Comparison {
  policy: string;
  object: KubeObject;
  through: 'CREATE' | 'UPDATE' | 'check';
  /** The messages of each side's refusals. One of ours may hold several of theirs. */
  theirs: string[];
  ours: string[];
  /** For `check`. */
  findings?: { path: string; container?: string; message: string; fix: string }[];
}

/** A binding with Warn shows every message, but drops one that has a line break. One with Deny shows the first. */
const LABELS = { Warn: 'compared', Deny: 'refused' };
const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const isOurRefusal = ({ body }: ApiAnswer): boolean => /^admission webhook/.test(body.message ?? '');
const theirRefusal = ({ body }: ApiAnswer): string | undefined =>
  /ValidatingAdmissionPolicy '.*?' with binding '.*?' denied request: (.*)/s.exec(body.message ?? '')?.[1];

function bindingOf({ policy, params }: Compared, key: number, action: 'Warn' | 'Deny'): KubeObject {
  const { name, namespace } = params?.metadata ?? {};
  const spec = {
    validationActions: [action],
    matchResources: { objectSelector: { matchLabels: { [LABELS[action]]: `p${key}` } } },
    paramRef: params && { name, namespace, parameterNotFoundAction: 'Deny' },
  };
  return binding(policy.metadata!.name!, spec, `${LABELS[action]}-${key}`);
}

/** Kyverno's policies have no binding, so the label goes in their own constraints. */
function filesOf(compared: Compared, key: number): KubeObject[] {
  const { policy, ours, params } = compared;
  if (!ours) return [policy, bindingOf(compared, key, 'Warn'), ...(params ? [params] : [])];
  const field = ['spec', 'matchConstraints', 'objectSelector', 'matchLabels', LABELS.Warn];
  return [applyEdit(ours, { field, value: `p${key}` })];
}

function labelled(object: KubeObject, label: string, key: number, podField?: readonly (string | number)[]): KubeObject {
  return applyEdit(object, { field: [...(podField ?? []), 'metadata', 'labels', label], value: `p${key}` });
}

/** The field of the template, where a policy for Pods alone meets a workload. */
function judgedTemplate({ policy }: Compared, object: KubeObject) {
  const rules = valueAt(policy, ['spec', 'matchConstraints', 'resourceRules']) as { resources: string[] }[];
  const podField = templatePaths.get(groupKind(object));
  return podField?.length && rules.every(({ resources }) => resources.every((name) => /^pods\b/.test(name)))
    ? podField
    : undefined;
}

function podFrom(workload: KubeObject, podField: readonly (string | number)[]): KubeObject {
  const { metadata, spec } = valueAt(workload, podField) as KubeObject;
  const { name, namespace } = workload.metadata!;
  const ownerReferences = [
    { apiVersion: workload.apiVersion, kind: workload.kind, name: name!, uid: 'owner', controller: true },
  ];
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { ...metadata, name: `${name}-pod`, namespace, ownerReferences },
    spec,
  };
}

function theirMessages(warned: ApiAnswer, denied: ApiAnswer): string[] {
  const warnings = warned.warnings.flatMap(
    (header) => /^299 - "Validation failed for .*? with binding '.*?': (.*)"$/.exec(header)?.[1] ?? [],
  );
  const texts = warnings.map((text) => Buffer.from(text.replace(/\\(.)/g, '$1'), 'latin1').toString());
  return [...new Set([...texts, theirRefusal(denied) ?? []].flat().map(oneLine))];
}

const ourMessages = (answer: ApiAnswer): string[] =>
  isOurRefusal(answer) ? answer.body.message!.split('\n  - ').slice(1).map(oneLine) : [];

export const sameVerdict = ({ theirs, ours }: Comparison): boolean => theirs.length > 0 === ours.length > 0;

export function sameMessages({ theirs, ours }: Comparison): boolean {
  // The webhook cuts a very long line short.
  const holds = (line: string, message: string): boolean =>
    line.includes(line.length < 990 ? message : message.slice(0, 300));
  return (
    theirs.every((message) => ours.some((line) => holds(line, message))) &&
    ours.every((line) => theirs.some((message) => holds(line, message)))
  );
}

/** Waits until the API server runs every policy that it has been given, by giving it one more. */
export async function policiesInForce(plane: ControlPlane): Promise<void> {
  const probe = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'last-policy', namespace: 'default' } };
  const rule = { ...on('/configmaps'), resourceNames: ['last-policy'] };
  const created = [
    await plane.create(admissionPolicy('last', ['false'], matching(rule))),
    await plane.create(binding('last')),
  ];
  await eventually(async () => theirRefusal(await plane.submit(probe, { dryRun: true })) !== undefined, 90_000);
  for (const object of created) await plane.at(object, { method: 'DELETE' });
}

/** Installs the chart with a packed policy that enforces these documents, and nothing else. */
export async function installWith(
  plane: ControlPlane,
  documents: readonly KubeObject[],
): Promise<{ release: Release; file: string }> {
  const names = documents
    .filter(({ kind }) => /^Validating\w*Policy$/.test(kind))
    .map(({ metadata }) => metadata!.name);
  plane.sandbox.write('policy/policies/all.yaml', asDocuments(documents));
  const rules = Object.fromEntries(names.map((name) => [name, 'enforce']));
  const file = plane.sandbox.write('policy/gatehouse.yaml', { mode: 'off', admissionPolicies: ['./policies'], rules });
  const packed = await gatehouse(['pack', `--policy=${file}`]);
  if (packed.code !== 0) throw new Error(packed.stderr);
  const release = await Release.prepare(plane);
  await release.helm('install', ...release.withValues(JSON.parse(packed.stdout)), '--create-namespace');
  await release.start(0);
  await release.addReplica();
  await release.reloadPolicy();
  return { release, file };
}

/** Objects that the API server calls invalid are left out, since no policy sees them. */
export async function comparePolicies(plane: ControlPlane, all: readonly Compared[]): Promise<Comparison[]> {
  for (const [key, compared] of all.entries())
    for (const object of [compared.policy, bindingOf(compared, key, 'Warn'), bindingOf(compared, key, 'Deny')])
      await plane.create(object);
  const documents = new Map(all.flatMap(filesOf).map((object) => [`${object.kind} ${object.metadata!.name}`, object]));
  const { file } = await installWith(plane, [...documents.values()]);
  await policiesInForce(plane);

  const comparisons: Comparison[] = [];
  const offline = new Map<string, Comparison>();
  const compareOne = async (compared: Compared, key: number, written: KubeObject, name: string): Promise<void> => {
    const object = applyEdit(written, { field: ['metadata', 'name'], value: name });
    const policy = compared.policy.metadata!.name!;
    const podField = judgedTemplate(compared, object);
    type Send = (label: string) => Promise<ApiAnswer>;
    const create =
      (subject: KubeObject, field?: typeof podField): Send =>
      (label) =>
        plane.submit(labelled(subject, label, key, field), { dryRun: true });
    const record = async (
      through: Comparison['through'],
      toUs: Send,
      toThem = toUs,
    ): Promise<Comparison | undefined> => {
      const answer = await toUs(LABELS.Warn);
      if (answer.status >= 300 && !isOurRefusal(answer)) return undefined;
      const theirs = theirMessages(toThem === toUs ? answer : await toThem(LABELS.Warn), await toThem(LABELS.Deny));
      comparisons.push({ policy, object, through, theirs, ours: ourMessages(answer) });
      return comparisons.at(-1);
    };
    const asPod = podField && create(podFrom(object, podField));
    const created = await record('CREATE', create(object, podField), asPod);
    if (!created) return;
    plane.sandbox.write(`objects/${name}.json`, labelled(object, LABELS.Warn, key, podField));
    offline.set(name, { ...created, through: 'check', ours: [], findings: [] });
    // The update adds nothing but the label that the bindings select.
    const stored = await plane.create(object);
    const update: Send = (label) =>
      plane.at(
        stored,
        {
          method: 'PUT',
          body: applyEdit(labelled(stored, label, key, podField), {
            field: ['metadata', 'resourceVersion'],
            value: undefined,
          }),
        },
        '?dryRun=All',
      );
    await record('UPDATE', update, asPod);
  };
  const queue = all.flatMap((compared, key) => compared.objects.map((object) => ({ compared, key, object }))).entries();
  await Promise.all(
    Array.from({ length: 6 }, async () => {
      for (const [at, { compared, key, object }] of queue)
        await compareOne(compared, key, object, `${object.metadata!.name!.slice(0, 30)}-n${at}`);
    }),
  );

  for (const namespace of await plane.list('v1', 'Namespace'))
    if (!offline.has(namespace.metadata!.name!))
      plane.sandbox.write(`objects/namespace-${namespace.metadata!.name}.json`, namespace);
  const checked = await gatehouse([
    'check',
    `--policy=${file}`,
    '--format=json',
    '--as=admin',
    '--as-group=system:masters',
    `${plane.sandbox.folder}/objects`,
  ]);
  for (const finding of JSON.parse(checked.stdout).findings) {
    if (finding.outcome !== 'deny') continue;
    offline.get(finding.name)!.ours.push(oneLine(finding.fix));
    offline.get(finding.name)!.findings!.push(finding);
  }
  return [...comparisons, ...offline.values()];
}
