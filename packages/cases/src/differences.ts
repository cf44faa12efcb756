import { isDeepStrictEqual } from 'node:util';
import type { Operation } from 'fast-json-patch';
import { formatPath, isMapping, valueAt, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { describeFinding, FAILED, rankOf, type Finding } from '@gatehouse/policy';
import type { ExpectedFinding, WrittenCase } from './schema.ts';

/** What both webhooks made of a case. */
export interface Outcome {
  allowed: boolean;
  findings: readonly Finding[];
  /** `rule` is the one whose default an operation is part of. */
  patch: readonly { rule: string | undefined; operation: Operation }[];
  object: KubeObject;
}

function fits(expected: ExpectedFinding, finding: Finding): boolean {
  // A plugin that throws has not found what the case expects of it.
  if (finding.about === FAILED && expected.about !== FAILED) return false;
  return (['rule', 'outcome', 'container', 'about'] as const).every(
    (key) => expected[key] === undefined || expected[key] === finding[key],
  );
}

/** A finding that is excepted or defaulted asks nothing of anyone, so a case need not list it. */
function findingDifferences(expected: readonly ExpectedFinding[], findings: readonly Finding[]): string[] {
  const missing = expected.filter((one) => !findings.some((finding) => fits(one, finding)));
  const isWorthShowing = ({ rule, outcome }: Finding): boolean =>
    rankOf(outcome) > rankOf('excepted') || missing.some((one) => one.rule === rule);
  const unexpected = findings.filter(
    (finding) => isWorthShowing(finding) && !expected.some((one) => fits(one, finding)),
  );
  return [
    ...missing.map(
      ({ rule, outcome, container, about }) =>
        `- ${outcome} [${rule}]${container ? ` container ${container}` : ''}${about ? ` about ${about}` : ''}`,
    ),
    ...unexpected.map((finding) => `+ ${finding.outcome} ${describeFinding(finding)}`),
  ];
}

/** Adding to a key that exists replaces its value, so the two operations are compared as one. */
function patchDifferences(expected: readonly object[], actual: readonly object[]): string[] {
  const comparable = (operation: object): object =>
    valueAt(operation, ['op']) === 'replace' ? { ...operation, op: 'add' } : operation;
  const lacking = (these: readonly object[], those: readonly object[]): string[] =>
    these
      .filter((one) => !those.some((other) => isDeepStrictEqual(comparable(one), comparable(other))))
      .map((one) => JSON.stringify(one));
  return [
    ...lacking(expected, actual).map((line) => `- ${line}`),
    ...lacking(actual, expected).map((line) => `+ ${line}`),
  ];
}

/** A mapping may have more keys than are expected, but a list must have just as many items. */
function objectDifferences(expected: unknown, actual: unknown, field: FieldPath): string[] {
  if (isMapping(expected) && isMapping(actual))
    return Object.entries(expected).flatMap(([key, value]) =>
      objectDifferences(value, valueAt(actual, [key]), [...field, key]),
    );
  if (Array.isArray(expected) && Array.isArray(actual) && expected.length === actual.length)
    return expected.flatMap((item, index) => objectDifferences(item, actual[index], [...field, index]));
  if (expected === actual) return [];
  // What is there may hold a secret, so of a list or a mapping only the size is shown.
  const show = (value: unknown): string =>
    Array.isArray(value)
      ? `a list of ${value.length}`
      : isMapping(value)
        ? 'a mapping'
        : (JSON.stringify(value) ?? 'not set');
  return [`- ${formatPath(field)}: ${show(expected)}`, `+ ${formatPath(field)}: ${show(actual)}`];
}

/** Lines that start with `-` for what was expected and did not happen, and with `+` for what happened in its place. */
export function differences(
  expect: WrittenCase['expect'],
  outcome: Outcome,
  allFindings: readonly Finding[],
): string[] {
  const verdict = (allowed: boolean): string => (allowed ? 'allowed' : 'denied');
  const denials = allFindings
    .filter((finding) => finding.outcome === 'deny')
    .map((finding) => `+ deny ${describeFinding(finding)}`);
  // A request that is refused leaves no object.
  const allowed = expect.allowed ?? (expect.object && true);
  const lines = [
    ...(allowed === !outcome.allowed ? [`- ${verdict(allowed)}`, `+ ${verdict(outcome.allowed)}`, ...denials] : []),
    ...(expect.findings ? findingDifferences(expect.findings, outcome.findings) : []),
    ...(expect.patch
      ? patchDifferences(
          expect.patch,
          outcome.patch.map(({ operation }) => operation),
        )
      : []),
    ...(expect.object ? objectDifferences(expect.object, outcome.object, []) : []),
  ];
  return [...new Set(lines)];
}
