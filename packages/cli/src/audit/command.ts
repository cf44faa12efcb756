import { auditJson, auditPage, describeUnlistedKinds, entriesOf } from '@gatehouse/audit';
import { formatPage, type PageFormat } from '@gatehouse/reports';
import { choosePolicy } from '../load-policy.ts';
import { ClusterClient, surveyCluster } from './cluster-survey.ts';
import type { ContinuousOptions } from './continuous.ts';
import { findMissingConfigurations } from './missing-configurations.ts';

export interface AuditOptions extends ContinuousOptions {
  format: PageFormat | 'json';
  team?: string;
}

export async function audit(options: AuditOptions): Promise<void> {
  const { team } = options;
  if (options.every && team !== undefined)
    throw new Error('--team chooses what a report shows, and --every makes no report');
  if (options.every) return (await import('./continuous.ts')).auditContinuously(options);
  if (options.policyReports) throw new Error('--policy-reports needs --every');
  const { policy, name, cluster } = await choosePolicy(options, { readsCluster: true });
  options.excludeNamespace ??= cluster?.settings.excludedNamespaces;
  const client = new ClusterClient(options.kubeconfig, options.context);
  const [survey, missing] = await Promise.all([
    surveyCluster(client, policy, options),
    findMissingConfigurations(client, policy, options.installation),
  ]).finally(() => client.close());
  if (options.format === 'json') {
    const more = { forbiddenKinds: survey.forbiddenKinds, missingConfigurations: missing?.sides };
    process.stdout.write(`${JSON.stringify({ ...auditJson(policy, survey, name, { team }), ...more }, null, 2)}\n`);
  } else {
    const page = auditPage(policy, survey, name, { team });
    if (missing?.warning) page.blocks.unshift({ type: 'text', text: missing.warning });
    process.stdout.write(formatPage(page, options.format));
  }
  if (missing?.warning) console.error(missing.warning);
  const unlisted = describeUnlistedKinds(survey);
  if (unlisted.length > 0) console.error(['The audit could not see:', ...unlisted].join('\n  '));
  const denies = entriesOf(survey, team).some(({ findings }) => findings.some(({ outcome }) => outcome === 'deny'));
  process.exitCode = survey.errors.length > 0 ? 2 : Number(denies);
}
