// Judges an object that exists already, and finds the rows that stand behind it though no request is there to match them.
import type { Assessment, Engine } from '@gatehouse/engine';
import type { KubeObject } from '@gatehouse/kube';
import { identityOf, type Finding, type Policy, type Requester } from '@gatehouse/policy';
import { isNodeDebugger } from './recognise.ts';
import { isOpen } from './survey.ts';

const isUncovered = (finding: Finding): boolean => isOpen(finding) && finding.exception === undefined;

/** A policy may have thousands of rows, so they are searched once. */
const firstExpiries = new WeakMap<Policy, number>();

function hasExpiredRows(policy: Policy): boolean {
  if (!firstExpiries.has(policy))
    firstExpiries.set(
      policy,
      policy.exceptions.all.reduce((first, { expiresAt }) => Math.min(first, expiresAt), Infinity),
    );
  return Date.now() >= firstExpiries.get(policy)!;
}

/** Someone for each row by requester. A ServiceAccount's row, such as a backup tool's, explains no debugging session. */
function peopleIn({ exceptions }: Policy): Requester[] {
  return exceptions.all.flatMap(({ row: { users = [], groups = [] } }) => {
    const user = users.find((name) => !name.startsWith('system:serviceaccount:'));
    return user !== undefined || groups.length > 0 ? [{ user: user ?? '', groups }] : [];
  });
}

/** Each uncovered finding that has a row in the other assessment, with its like from there. */
function coveredIn(other: Assessment, findings: readonly Finding[]): [Finding, Finding][] {
  const covered = new Map(
    other.findings.filter(({ exception }) => exception !== undefined).map((each) => [identityOf(each), each]),
  );
  return findings.filter(isUncovered).flatMap((finding) => {
    const same = covered.get(identityOf(finding));
    return same ? [[finding, same]] : [];
  });
}

export async function assessStored(
  engine: Engine,
  object: KubeObject,
  namespace: string,
  change: 'restart' | 'replacement',
): Promise<Assessment> {
  const assessment = await engine.assess(object, namespace, change);
  const { findings } = assessment;
  // A stored Pod does not say who made it, and the next debugger will be judged by who asks for it.
  for (const person of object.kind === 'Pod' && isNodeDebugger(object) ? peopleIn(engine.policy) : []) {
    const asked = await engine.assess(object, namespace, change, person);
    for (const [finding, { outcome, exception }] of coveredIn(asked, findings))
      Object.assign(finding, { outcome, exception, note: 'by requester: its exception is only for some users' });
  }
  // An expired row shows only on a replacement Pod, and a bare Pod or a Job needs its row as much.
  if (change === 'restart' && findings.some(isUncovered) && hasExpiredRows(engine.policy)) {
    const replaced = await engine.assess(object, namespace, 'replacement');
    for (const [finding, { exception }] of coveredIn(replaced, findings)) finding.exception = exception;
  }
  return assessment;
}
