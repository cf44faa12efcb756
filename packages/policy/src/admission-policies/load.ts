// This module brings CEL with it, so it is imported only for a policy that has `admissionPolicies`.
import { admissionRule, UnusableField, type AdmissionPolicy, type Binding } from '@gatehouse/cel';
import { formatPath, groupKind } from '@gatehouse/kube';
import type { Rule } from '@gatehouse/rules';
import { parseAt, PolicyError, problemAt, suggest } from '../issues.ts';
import type { Layer } from '../layers.ts';
import { GATE_RULES } from '../new-finding.ts';
import type { PolicyHost } from '../policy.ts';
import { bindingsOf, type WrittenBinding } from './bindings.ts';
import { objectsIn, type Written } from './documents.ts';
import { bindingSchema, kyvernoPolicySchema, policySchema } from './schema.ts';

const POLICY = 'admissionregistration.k8s.io/ValidatingAdmissionPolicy';
const BINDING = `${POLICY}Binding`;
const KYVERNO_POLICY = 'policies.kyverno.io/ValidatingPolicy';
/** Another kind in one of these groups is meant to decide verdicts too, so it must not be passed over. */
const POLICY_GROUPS =
  /^(admissionregistration\.k8s\.io|(policies\.)?kyverno\.io|\w+\.gatekeeper\.sh)\/|\/Validating(Admission)?Policy/;

export interface AdmissionRules {
  /** Each rule, with the name of its file. */
  files: Map<Rule, string>;
  /** What they were made from, for the policy's hash. */
  meanings: unknown[];
}

async function readObjects(layer: Layer, host: PolicyHost): Promise<Written[]> {
  const byFile = new Map<string, Written[]>();
  for (const [index, path] of layer.content.admissionPolicies!.entries()) {
    const fail = (problem: string, cause?: unknown): never => {
      throw new PolicyError(problemAt(layer, ['admissionPolicies', index], problem), { cause });
    };
    const sources = await host.readFiles(path).catch((error: Error) => fail(error.message, error));
    for (const source of sources) byFile.set(source.file, objectsIn(source));
    if (!sources.some(({ file }) => byFile.get(file)!.length > 0)) fail('holds no policy, binding or parameter');
  }
  const objects = [...byFile.values()].flat();
  if (!objects.some(({ object }) => POLICY_GROUPS.test(groupKind(object))))
    throw new PolicyError(
      problemAt(layer, ['admissionPolicies'], 'has no ValidatingAdmissionPolicy or ValidatingPolicy'),
    );
  return objects;
}

function readPolicy(
  written: Written,
  bindings: readonly WrittenBinding[],
  all: readonly Written[],
): [AdmissionPolicy, Binding[]] {
  const kind = groupKind(written.object);
  if (kind === POLICY) {
    const policy = parseAt(policySchema, written.object, written);
    return [
      policy,
      bindingsOf(
        policy,
        written,
        bindings,
        all.map(({ object }) => object),
      ),
    ];
  }
  if (kind !== KYVERNO_POLICY) {
    const problem = `${kind} is not supported; Gatehouse runs ${POLICY}, its bindings, and ${KYVERNO_POLICY}`;
    throw new PolicyError(problemAt(written, ['kind'], problem));
  }
  const policy = parseAt(kyvernoPolicySchema, written.object, written);
  const { evaluation, validationActions } = policy.spec;
  return [policy, [{ validationActions: evaluation?.admission?.enabled === false ? ['Audit'] : validationActions }]];
}

function ruleOf(policy: AdmissionPolicy, bindings: readonly Binding[], written: Written): Rule {
  try {
    return admissionRule(policy, bindings);
  } catch (cause) {
    if (!(cause instanceof UnusableField)) throw cause;
    const where = written.whereIn(cause.field, cause.excerpt ?? '');
    throw new PolicyError(`${where}: ${formatPath(cause.field)}: ${cause.message}`, { cause });
  }
}

export async function loadAdmissionPolicies(
  layer: Layer,
  host: PolicyHost,
  others: readonly Rule[],
): Promise<AdmissionRules> {
  const all = await readObjects(layer, host);
  const bindings = all
    .filter(({ object }) => groupKind(object) === BINDING)
    .map((origin) => ({ spec: parseAt(bindingSchema, origin.object, origin).spec, origin }));
  const loaded: AdmissionRules = { files: new Map(), meanings: [] };
  const ids = new Set([...GATE_RULES, ...others.map(({ id }) => id)]);
  const bindable: string[] = [];
  for (const written of all) {
    const kind = groupKind(written.object);
    if (kind === BINDING || !POLICY_GROUPS.test(kind)) continue;
    const [policy, own] = readPolicy(written, bindings, all);
    const { name } = policy.metadata;
    if (ids.has(name))
      throw new PolicyError(problemAt(written, ['metadata', 'name'], `there is already a rule ${name}`));
    ids.add(name);
    if (kind === POLICY) bindable.push(name);
    loaded.files.set(ruleOf(policy, own, written), written.file.replace(/.*[/\\]/, ''));
    loaded.meanings.push([name, policy.spec, own]);
  }
  for (const { spec, origin } of bindings) {
    if (!bindable.includes(spec.policyName))
      throw new PolicyError(
        problemAt(origin, ['spec', 'policyName'], `no such policy${suggest(spec.policyName, bindable)}`),
      );
  }
  return loaded;
}
