// Under native ESM this package has only a default export.
import jsonPatch, { type Operation } from 'fast-json-patch';
import type { Review } from '@gatehouse/admission';
import { Engine, managedFieldsFor } from '@gatehouse/engine';
import {
  applyEdit,
  groupKind,
  isPod,
  isWrite,
  namespaceOf,
  valueAt,
  viewPod,
  withCreationDefaults,
  type KubeObject,
} from '@gatehouse/kube';
import { mutate } from '@gatehouse/mutating-webhook';
import type { Policy } from '@gatehouse/policy';
import { validate } from '@gatehouse/validating-webhook';
import { differences, type Outcome } from './differences.ts';
import type { TestCase } from './read-cases.ts';
import type { CaseResult } from './results.ts';
import { sourcesOf } from './sources.ts';

/** The review that the API server would make of a case. */
function reviewOf({ object: written, oldObject, request, injected = [] }: TestCase, { sources }: Engine): Review {
  const namespace = namespaceOf(written, 'default');
  let object = written;
  if (isPod(written) && request.operation === 'CREATE') {
    const sent = viewPod(written, false)
      .containers.map(({ container }) => container.name)
      .filter((name) => !injected.includes(name));
    object = applyEdit(withCreationDefaults(written, sources.cluster.limitRanges(namespace)), {
      field: ['metadata', 'managedFields'],
      value: managedFieldsFor(sent),
    });
  }
  if (request.operation === 'CONNECT')
    object = { apiVersion: 'v1', kind: 'Pod', metadata: { name: written.metadata?.name } };
  return {
    ...request,
    options:
      request.operation === 'CONNECT' ? { apiVersion: 'v1', kind: 'PodExecOptions', ...request.options } : undefined,
    uid: '',
    dryRun: true,
    deadline: Infinity,
    namespace,
    object,
    oldObject: request.operation === 'DELETE' ? object : oldObject,
  };
}

/** What the API server does: it calls the mutating webhook, applies the patch, and calls the validating one. */
async function admit(engine: Engine, review: Review): Promise<Outcome> {
  // The webhooks are registered only for the kinds that the policy knows.
  if (isWrite(review.operation) && !engine.policy.knows(groupKind(review.object)))
    return { allowed: true, findings: [], patch: [], object: review.object };
  const mutation = await mutate(engine, review);
  const operations = (mutation.patch ?? []) as Operation[];
  const object = jsonPatch.applyPatch<KubeObject>(review.object, structuredClone(operations), true, false).newDocument;
  const { denial, findings } = await validate(engine, { ...review, object });
  const rules = mutation.findings.flatMap(({ rule, edits }) => edits!.map(() => rule));
  return {
    allowed: denial === undefined,
    findings: [...mutation.findings, ...findings],
    patch: operations.map((operation, index) => ({ rule: rules[index], operation })),
    object,
  };
}

/** Sends a case through both webhooks, and compares what happens with what it expects. */
export async function runCase(testCase: TestCase, policy: Policy): Promise<CaseResult> {
  const { name, file, place, only } = testCase;
  const engine = new Engine(policy, sourcesOf(testCase, policy));
  const review = reviewOf(testCase, engine);
  const outcome = await admit(engine, review).catch((error: unknown): Outcome => {
    const finding = engine.couldNotCheck(review, error);
    return { allowed: finding.outcome !== 'deny', findings: [finding], patch: [], object: review.object };
  });
  // A case that could not be judged must not pass for one with no findings.
  const isCompared = (rule: string | undefined): boolean =>
    !only || rule === 'not-checked' || only.includes(rule ?? '');
  const compared = {
    ...outcome,
    findings: outcome.findings.filter(({ rule }) => isCompared(rule)),
    patch: outcome.patch.filter(({ rule }) => isCompared(rule)),
  };
  return {
    name,
    file,
    place,
    differences: differences(testCase.expect, compared, outcome.findings),
    covers: rulesCoveredBy(testCase, compared),
  };
}

/** The rules that this case would notice the loss of. */
function rulesCoveredBy({ expect }: TestCase, { findings }: Outcome): string[] {
  const denials = findings.filter(({ outcome }) => outcome === 'deny').map(({ rule }) => rule);
  const defaults = findings.filter(({ outcome }) => outcome === 'defaulted');
  const setsExpected = defaults.filter(
    ({ edits }) => expect.patch ?? edits?.some(({ field }) => valueAt(expect.object, field) !== undefined),
  );
  return [
    ...(expect.findings ?? []).map(({ rule }) => rule),
    ...(expect.allowed === false && new Set(denials).size === 1 ? denials : []),
    ...setsExpected.map(({ rule }) => rule),
  ];
}
