import { auditJson, auditPage, describeUnlistedKinds, entriesOf } from '@gatehouse/audit';
import { formatPage, type PageFormat } from '@gatehouse/reports';
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';
import { ClusterClient, surveyCluster } from './cluster-survey.ts';
import type { ContinuousOptions } from './continuous.ts';

export interface AuditOptions extends ContinuousOptions {
  format: PageFormat | 'json';
  team?: string;
}

export async function audit(options: AuditOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const { team } = options;
  if (options.every && team !== undefined)
    throw new Error('--team chooses what a report shows, and --every makes no report');
  if (options.every) return (await import('./continuous.ts')).auditContinuously(files, options);
  if (options.policyReports) throw new Error('--policy-reports needs --every');
  const policy = await loadPolicy(files);
  const client = new ClusterClient(options.kubeconfig, options.context);
  const survey = await surveyCluster(client, policy, options).finally(() => client.close());
  const name = describePolicy(files, policy);
  process.stdout.write(
    options.format === 'json'
      ? `${JSON.stringify({ ...auditJson(policy, survey, name, { team }), forbiddenKinds: survey.forbiddenKinds }, null, 2)}\n`
      : formatPage(auditPage(policy, survey, name, { team }), options.format),
  );
  const unlisted = describeUnlistedKinds(survey);
  if (unlisted.length > 0) console.error(['The audit could not see:', ...unlisted].join('\n  '));
  const denies = entriesOf(survey, team).some(({ findings }) => findings.some(({ outcome }) => outcome === 'deny'));
  process.exitCode = survey.errors.length > 0 ? 2 : Number(denies);
}
