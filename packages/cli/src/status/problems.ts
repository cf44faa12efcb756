// What is wrong with an installation, and what to do about it.
import { groupBy, NAME_LABEL } from '@gatehouse/kube';
import { plural } from '@gatehouse/reports';
import { foreignRequirements, type Replica } from '@gatehouse/server/installation';
import type { Observed } from './observe.ts';

const WEEK_MS = 7 * 86_400_000;

export interface Problem {
  /** Only an `error` makes the gate unhealthy. */
  severity: 'error' | 'warning';
  code: string;
  message: string;
  fix: string;
}

const error = (code: string, message: string, fix: string): Problem => ({ severity: 'error', code, message, fix });
const warning = (code: string, message: string, fix: string): Problem => ({ severity: 'warning', code, message, fix });

const APPLY_CHART = 'Apply the chart again, as with "helm upgrade --reuse-values".';

export function readyReplicas({ replicas = [] }: Pick<Observed, 'replicas'>): Replica[] {
  return replicas.filter(({ live, state }) => live && state === 'ready');
}

/** A replica that is still starting may be the one that knows why. */
function runningReplicas({ replicas = [] }: Observed): Replica[] {
  return replicas.filter(({ live, state }) => live && state !== 'draining');
}

function distinct(replicas: Replica[], read: (replica: Replica) => string | string[] | undefined): string[] {
  return [...new Set(replicas.flatMap((replica) => read(replica) ?? []))];
}

function readLog({ namespace, name }: Observed): string {
  return `"kubectl logs -n ${namespace} deployment/${name}"`;
}

/** Without the right to read the configurations, the replicas' word is taken. A policy may need no mutating one. */
export function missingConfigurations(observed: Pick<Observed, 'configurations' | 'replicas'>): string[] {
  const reporting = readyReplicas(observed).filter(({ registration }) => registration);
  const reported = distinct(reporting, ({ registration }) => registration!.missing);
  if (!observed.configurations) return reported;
  const isNeeded = (side: string): boolean =>
    side === 'validating' || reporting.length === 0 || reported.includes(side);
  return Object.entries(observed.configurations).flatMap(([side, found]) => (!found && isNeeded(side) ? side : []));
}

export function describeMissing(sides: readonly string[], name: string): string {
  const subject =
    sides.length > 1
      ? `Both webhook configurations named ${name} are`
      : `The ${sides[0]} webhook configuration ${name} is`;
  return `${subject} gone, so ${sides.includes('validating') ? 'nothing is checked' : 'no default is applied'}.`;
}

function* inRegistration(observed: Observed): Generator<Problem> {
  const missing = missingConfigurations(observed);
  const ready = readyReplicas(observed);
  const validating = observed.configurations?.validating;
  // A replica that has just become ready has not looked yet, which matters only if no other has.
  const outOfDate = ready.flatMap(({ registration }) => registration?.outOfDate ?? []);
  const isEmpty = validating && !validating.webhooks?.length;
  if (missing.length > 0)
    yield error(
      'configuration-missing',
      describeMissing(missing, observed.name),
      `${APPLY_CHART} Then "gatehouse audit" shows what came in meanwhile.`,
    );
  else if (outOfDate.includes(true) || (ready.length > 0 && outOfDate.length === 0))
    yield error(
      'registration-out-of-date',
      'The entries of the webhook configurations are not those that the policy needs.',
      validating && !validating.metadata?.labels?.['gatehouse/entries']
        ? `The replicas write them only while the label gatehouse/entries is there. ${APPLY_CHART}`
        : `After a change this lasts a few seconds. If it stays, ${readLog(observed)} says why they cannot be written.`,
    );
  else if (isEmpty && ready.length > 0)
    yield warning(
      'nothing-sent',
      'No rule is on, so nothing is sent to the gate.',
      'Give the policy a mode other than off.',
    );
  else if (isEmpty)
    yield error(
      'not-registered',
      'No replica has registered, so nothing is checked.',
      'A replica registers once it is ready.',
    );
  else {
    const unreachable = distinct(ready, ({ registration }) =>
      registration?.unreachable.map(({ rule, kind }) => `${kind} (${rule})`),
    );
    if (unreachable.length > 0)
      yield warning(
        'rule-unreachable',
        `Rules name kinds that are not sent to the gate: ${unreachable.join(', ')}.`,
        'Install the CRD, or correct the kind in the policy.',
      );
  }
}

/** Clouds leave out their own namespaces, by a label or by name. */
function isFromCloud({ key, operator, values = [] }: ReturnType<typeof foreignRequirements>[number]): boolean {
  if (operator !== 'NotIn' && operator !== 'DoesNotExist') return false;
  if (key === NAME_LABEL) return values.length > 0 && values.every((name) => /^(kube|gke|gmp|aks)-/.test(name));
  return key === 'control-plane' || key.startsWith('kubernetes.azure.com/');
}

/** The replicas keep what others append to a selector, so nothing else would show that it opens the gate. */
function* inSelectors({ configurations, name }: Observed): Generator<Problem> {
  const entries = Object.values(configurations ?? {}).flatMap((configuration) => configuration?.webhooks ?? []);
  const added = entries.flatMap(foreignRequirements);
  const written = added.map(
    ({ key, operator, values }) => `${key} ${operator}${values ? ` (${values.join(', ')})` : ''}`,
  );
  if (added.length > 0)
    yield (added.every(isFromCloud) ? warning : error)(
      'selector-narrowed',
      `Someone has added to the namespaceSelector of an entry, which now skips the namespaces that do not match: ${[...new Set(written)].join('; ')}.`,
      `Unless your cloud did, remove it with "kubectl edit mutatingwebhookconfiguration,validatingwebhookconfiguration ${name}".`,
    );
}

function* inReplicas(observed: Observed): Generator<Problem> {
  const { replicas, wanted, stuckPods = [], namespace, name } = observed;
  if (!replicas) return;
  const ready = readyReplicas(observed).length;
  const causes = [...groupBy(stuckPods, ({ cause }) => cause)]
    .map(([cause, pods]) => ` ${pods[0]!.name}: ${cause}`)
    .join('');
  const describe = `Run "kubectl describe pods -n ${namespace}" and ${readLog(observed)}.`;
  if (ready > 0 && ready < (wanted ?? 0))
    yield warning(
      'replicas-short',
      `Only ${ready} of ${wanted} replicas ${ready === 1 ? 'is' : 'are'} ready.${causes}`,
      describe,
    );
  if (ready > 0) return;
  if (observed.probe.result === 'answered') {
    yield error(
      'status-stale',
      'The gate answers, but no replica has reported in the last 30 seconds.',
      `They need their Role, and the ConfigMap ${name}-last-good, which owns their Leases. ${APPLY_CHART} If it stays, check this machine's clock and ${readLog(observed)}.`,
    );
    return;
  }
  const blocks = observed.configurations?.validating?.webhooks?.some(({ failurePolicy }) => failurePolicy === 'Fail');
  const wayOut = ` If deploys cannot wait, switch the gate off: "kubectl delete mutatingwebhookconfiguration,validatingwebhookconfiguration ${name}".`;
  yield error(
    'no-replica',
    `No replica is ready${blocks ? ', so whatever is sent to the gate is refused' : ''}.${causes}`,
    (wanted === 0 ? `The Deployment is gone or has no replicas. ${APPLY_CHART}` : describe) + (blocks ? wayOut : ''),
  );
}

function* inProbe(observed: Observed): Generator<Problem> {
  const { result, namespace, detail } = observed.probe;
  // With no replica, the way to one is beside the point.
  if (observed.replicas && readyReplicas(observed).length === 0) return;
  const fix = `Check what lies between the API server and the replicas: firewalls, network policies, the Service, and the chart's callers values. ${readLog(observed)} and the API server's log have the cause.`;
  if (result === 'failed') yield error('not-answering', `A dry run failed: ${detail}`, fix);
  if (result === 'bypassed')
    yield error('not-answering', `A dry run in ${namespace} was admitted, and no replica saw it.`, fix);
}

function* inPolicy(observed: Observed): Generator<Problem> {
  const { newest } = observed;
  const ready = readyReplicas(observed);
  const [failure] = distinct(runningReplicas(observed), ({ reloadFailure }) => reloadFailure);
  const behind = ready.filter(({ policy }) => newest?.revision && policy?.revision !== newest.revision);
  if (newest?.damage) yield error('policy-damaged', `The stored policy cannot be read: ${newest.damage}`, APPLY_CHART);
  else if (failure)
    yield error(
      'policy-invalid',
      `The newest policy does not load, so the last good one stays in force: ${failure}`,
      'Correct it and apply the chart again, or run "helm rollback".',
    );
  else if (behind.length > 0)
    yield error(
      'policy-behind',
      `The newest policy is not yet in force on ${behind.map(({ name }) => name).join(', ')}.`,
      `After a change this lasts a few seconds. If it stays, read ${readLog(observed)}.`,
    );
  else if (distinct(ready, ({ policy }) => policy?.hash).length > 1)
    yield error(
      'policies-differ',
      'The replicas have different policies in force.',
      'If no upgrade is under way, a mounted file differs: delete the Pod with the odd hash.',
    );
  const expired = ready[0]?.summary?.expired.count;
  if (expired)
    yield warning(
      'exceptions-expired',
      `${plural(expired, 'exception')} ${expired === 1 ? 'has' : 'have'} expired, so restarts and releases of what ${expired === 1 ? 'it' : 'they'} covered may be refused.`,
      'Fix the workloads, or move the dates with "gatehouse plan --renew --write".',
    );
}

function* inCertificate(observed: Observed, now: number): Generator<Problem> {
  const running = runningReplicas(observed);
  const fix = `Gatehouse heals and renews its own Secret, and ${readLog(observed)} says why it could not. A Secret from another source must be put right there.`;
  for (const problem of distinct(running, ({ certificateProblem }) => certificateProblem))
    yield error('certificate-damaged', `The certificate in the Secret cannot be used: ${problem}.`, fix);
  const [expires] = distinct(running, ({ certificate }) => certificate?.expires).sort();
  if (!expires || Date.parse(expires) - now >= WEEK_MS) return;
  yield Date.parse(expires) <= now
    ? error('certificate-expired', `The certificate expired at ${expires}.`, fix)
    : warning('certificate-expiring', `The certificate expires at ${expires}.`, fix);
}

export function missingRights(observed: Observed): string[] {
  return distinct(runningReplicas(observed), (replica) => replica.missingRights);
}

function* inRights(observed: Observed): Generator<Problem> {
  const missing = missingRights(observed);
  if (missing.length > 0)
    yield error(
      'rights-missing',
      `The replicas lack these rights: ${missing.join(', ')}. A request that needs one is refused wherever a rule is enforced.`,
      `${APPLY_CHART} Kinds that your own rules read must be in its rbac.reads.`,
    );
}

/** Errors come first. */
export function findProblems(observed: Observed, now: number): Problem[] {
  const all = [inRegistration, inSelectors, inReplicas, inProbe, inPolicy, inCertificate, inRights].flatMap((find) => [
    ...find(observed, now),
  ]);
  return all.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}
