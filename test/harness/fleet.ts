// A large, untidy cluster for the reports: many teams, long names, and findings under some thirty rules.
import { surveyObjects, type Survey } from '@gatehouse/audit';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import type { KubeObject } from '@gatehouse/kube';
import { compilePolicy, listFindings, type Policy } from '@gatehouse/policy';
import { PRIVILEGED, SECURE, workload, WRITABLE, type Shape } from './objects.ts';
import type { Sandbox } from './processes.ts';

const TEAMS = 60;
const OWN_RULES = 20;
const FAULTS: Shape[] = [
  { container: WRITABLE },
  { container: { resources: {} } },
  { container: PRIVILEGED },
  { container: { readinessProbe: undefined } },
  { spec: { hostPID: true } },
  { container: { securityContext: { ...SECURE, runAsNonRoot: false, runAsUser: 0 } } },
  { container: { securityContext: { ...SECURE, capabilities: { add: ['NET_ADMIN', 'SYS_TIME'] } } } },
  { spec: { volumes: [{ name: 'data', hostPath: { path: `/var/lib/${'directory'.repeat(12)}` } }] } },
  { container: { env: [{ name: 'DB_PASSWORD', value: 'hunter2hunter2' }] } },
];

/** The first workloads of a longer fleet are those of a shorter one. Each has between four and five findings on average. */
export function fleetOf(size: number): KubeObject[] {
  return Array.from({ length: size }, (_, n) => {
    // The squares make a few teams much larger than the rest.
    const number = Math.floor(TEAMS * ((n * 0.618) % 1) ** 2);
    const team =
      number % 9 === 4 ? `customer-identity-and-access-management-platform-engineering-${number}` : `team-${number}`;
    const name = n % 13 === 0 ? `${'nightlyreconciliation'.repeat(5)}-${n}` : `app-${n}`;
    const lacking = [n % 3, 3 + (n % 7), 10 + (n % 11)].map((rule) => [`lacks-${rule}`, 'yes']);
    const labels = { team, ...Object.fromEntries(lacking) };
    return workload('Deployment', { name, namespace: team, labels, ...FAULTS[(n >> 1) % FAULTS.length] });
  });
}

/** A policy that warns of everything, with twenty rules of its own. Gives its file. */
export function writeFleetPolicy(sandbox: Sandbox, changes: object = {}): string {
  sandbox.write(
    'fleet-rules.ts',
    `export default Array.from({ length: ${OWN_RULES} }, (_, n) => ({
      id: n % 5 === 0 ? 'require-an-approved-data-classification-label-on-every-pod-' + n : 'house-rule-' + n,
      summary: 'Pods follow a house rule.',
      why: 'It is one of many.',
      severity: n % 2 ? 'low' : 'medium',
      checkPod({ metadata }, report) {
        if (metadata.labels['lacks-' + n]) report({ field: ['metadata', 'labels', 'lacks-' + n], problem: 'is set', fix: 'remove it' });
      },
    }));`,
  );
  return sandbox.write('fleet-policy.yaml', { mode: 'warn', plugins: ['./fleet-rules.ts'], ...changes });
}

/** Surveys a fleet under a policy in which two workloads in three have a row of known findings, some of them out of date. */
export async function surveyFleet(size: number): Promise<{ policy: Policy; survey: Survey }> {
  const objects = fleetOf(size).map((object) => ({ object, namespace: object.metadata!.namespace! }));
  const surveyUnder = async (exceptions: object[]): Promise<{ policy: Policy; survey: Survey }> => {
    const text = JSON.stringify({ mode: 'enforce', exceptions });
    const policy = await compilePolicy([{ file: 'policy', text }], { readFile: () => Promise.resolve('') });
    return { policy, survey: await surveyObjects(new Engine(policy, { cluster: new KnownFacts() }), objects) };
  };
  const { entries } = (await surveyUnder([])).survey;
  const rows = entries.flatMap(({ namespace, kind, name, team, findings }, n) => {
    const denied = findings.filter(({ outcome }) => outcome === 'deny');
    if (n % 3 === 0 || denied.length === 0) return [];
    const expires = new Date(Date.now() + ((n % 120) - 3) * 86_400_000).toISOString().slice(0, 10);
    const list = listFindings(denied, true);
    if (n % 50 === 1) (list.findings!.app ??= []).push('resource-requests cpu');
    return [{ namespace, kind, name, covers: 'known', owner: team, expires, ...list }];
  });
  return surveyUnder([...rows, { rules: ['*'], groups: ['on-call'], reason: 'Incidents' }]);
}
