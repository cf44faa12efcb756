import { isResourceOf } from '@gatehouse/kube';
import type { Rule, Severity } from '@gatehouse/rules';
import { kindsOfRules, matchesOnlyPods, operationsOfRules } from './coverage.ts';
import { compileExpressions } from './expressions.ts';
import { judge, type CompiledPolicy } from './judge.ts';
import { allows } from './match.ts';
import type { AdmissionPolicy, Binding } from './resources.ts';
import { NAMESPACE_FIELDS } from './subject.ts';

const MODES = { Deny: 'enforce', Warn: 'warn', Audit: 'audit' } as const;
const ACTIONS = ['Deny', 'Warn', 'Audit'] as const;
const SEVERITIES: readonly Severity[] = ['critical', 'high', 'medium', 'low'];

function annotation({ metadata }: AdmissionPolicy, ...keys: string[]): string | undefined {
  const text = keys.map((key) => metadata.annotations?.[key]).find((value) => typeof value === 'string');
  return text?.trim().replace(/\s+/g, ' ');
}

/** Makes a rule of a policy and its bindings. Throws `UnusableField` for what cannot be run. */
export function admissionRule(policy: AdmissionPolicy, bindings: readonly Binding[]): Rule {
  const { metadata, spec } = policy;
  const resourceRules = spec.matchConstraints.resourceRules ?? [];
  const expressions = compileExpressions(policy);
  const strictest = ACTIONS.find((action) =>
    bindings.some(({ validationActions }) => validationActions?.includes(action)),
  );
  const compiled: CompiledPolicy = {
    spec,
    expressions,
    bindings: bindings.map((binding) => ({
      ...binding,
      warnOnly: strictest === 'Deny' && !binding.validationActions?.includes('Deny'),
    })),
    readsWholeNamespace: /\bnamespaceObject\b(?!\.\??metadata\.\??(name|labels)\b|\s*[!=]=\s*null)/.test(
      expressions.text,
    ),
    readsOldObject: /\boldObject\b/.test(expressions.text),
  };
  const writes = resourceRules.some(({ operations }) => allows(operations, 'CREATE') || allows(operations, 'UPDATE'));
  const controllers = spec.autogen?.podControllers?.controllers;
  const judgesTemplatesOf = (kind: string): boolean =>
    controllers?.some((name) => isResourceOf(name.toLowerCase(), kind)) ?? true;

  const rule: Rule = {
    id: metadata.name,
    summary: annotation(policy, 'policies.kyverno.io/title') ?? expressions.validations[0]?.message ?? metadata.name,
    why:
      annotation(policy, 'policies.kyverno.io/description', 'kubernetes.io/description') ??
      'An admission policy asks for it.',
    severity: SEVERITIES.find((severity) => severity === annotation(policy, 'policies.kyverno.io/severity')),
    defaultOn: true,
    defaultMode: strictest && MODES[strictest],
    kinds: kindsOfRules(resourceRules),
    operations: operationsOfRules(resourceRules),
    skipsWrites: !writes,
    checksDebugRequests: true,
    checksScaling: /\b(replicas|parallelism)\b/.test(expressions.text),
    reads: compiled.readsWholeNamespace ? { '/Namespace': NAMESPACE_FIELDS } : undefined,
    checkObject(_, report, context) {
      for (const fault of judge(compiled, context)) report(fault);
    },
  };
  if (writes && matchesOnlyPods(resourceRules)) {
    rule.checkPod = (pod, report, context) => {
      if (!pod.isTemplate || !judgesTemplatesOf(context.object.kind)) return;
      for (const fault of judge(compiled, context, pod)) report(fault);
    };
  }
  return rule;
}
