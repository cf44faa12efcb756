import { setTimeout as sleep } from 'node:timers/promises';
import { createStatusServer, listen } from '@gatehouse/admission';
import { writePolicyReports } from '@gatehouse/audit/cluster';
import type { Policy } from '@gatehouse/policy';
import { countOutcomes } from '@gatehouse/reports';
import { createRuntime, followPolicy, PolicyFollower, terminated } from '@gatehouse/server';
import type { Settings } from '@gatehouse/server/installation';
import { requireInstallation } from '../cluster-policy.ts';
import { choosePolicy, findPolicyFiles, loadPolicy, policyLoader, type PolicyOptions } from '../load-policy.ts';
import { ClusterClient, surveyCluster, type ClusterOptions } from './cluster-survey.ts';
import { findMissingConfigurations } from './missing-configurations.ts';

export interface ContinuousOptions extends ClusterOptions, PolicyOptions {
  every?: number;
  policyReports?: boolean;
  host?: string;
  metricsPort: number;
  logLevel: string;
}

/** Scans at an interval and after each change of policy. A failed scan leaves the last one's figures standing. */
export async function auditContinuously(options: ContinuousOptions): Promise<void> {
  const runtime = createRuntime(options.logLevel);
  const { log, metrics } = runtime;
  const client = new ClusterClient(options.kubeconfig, options.context);
  let policy!: Policy;
  const use = (loaded: Policy): void => void (policy = loaded);
  const follower =
    options.policyFromCluster && new PolicyFollower(await requireInstallation(client, options), loadPolicy, runtime);
  const files = follower ? [] : findPolicyFiles(options.policy);
  let settings: Settings | undefined;
  // With neither a flag nor a file, the cluster's policy is read again before each scan, without its plugins.
  const takeClusterPolicy = async (): Promise<void> => {
    const chosen = await choosePolicy(options, { readsCluster: true });
    metrics.usePolicy((policy = chosen.policy));
    settings = chosen.cluster?.settings;
  };
  if (follower) await follower.follow(use);
  else if (files.length > 0) await followPolicy(policyLoader(files), runtime, use);
  else await takeClusterPolicy();
  // A first scan that never succeeds must look stale too.
  metrics.auditSuccess.set({ scan: 'cluster' }, 0);
  const metricsPort = await listen(
    createStatusServer(metrics, () => true),
    options.metricsPort,
    options.host,
  );
  log.info({ metricsPort }, 'ready');
  void terminated().then(() => process.exit(0));

  for (;;) {
    const scanned = policy;
    if (follower) settings = follower.inForce!.stored.settings;
    const excludeNamespace = options.excludeNamespace ?? settings?.excludedNamespaces;
    try {
      const survey = await surveyCluster(client, scanned, { ...options, excludeNamespace }, { quiet: true });
      const { findings, errors, networkPlugins, forbiddenKinds } = survey;
      metrics.setAuditFindings(findings);
      if (options.policyReports) await writePolicyReports(client, survey);
      if (errors.length === 0) metrics.auditSuccess.set({ scan: 'cluster' }, Date.now() / 1000);
      log.info(
        {
          ...countOutcomes(findings),
          errors: errors.slice(0, 20),
          networkPlugins,
          forbiddenKinds,
          unreadableRegistries: survey.unreadableRegistries(),
        },
        'scanned',
      );
      const missing = await findMissingConfigurations(client, scanned, options.installation);
      if (missing?.warning) log.error({ missing: missing.sides }, missing.warning);
    } catch (error) {
      log.error({ cause: (error as Error).message }, 'the scan failed');
    }
    for (const due = Date.now() + options.every! * 1000; Date.now() < due && policy === scanned;) await sleep(250);
    if (!follower && files.length === 0)
      await takeClusterPolicy().catch((error: Error) =>
        log.error({ cause: error.message }, 'the last policy stays in use'),
      );
  }
}
