import { setTimeout as sleep } from 'node:timers/promises';
import { createStatusServer, listen } from '@gatehouse/admission';
import { writePolicyReports } from '@gatehouse/audit/cluster';
import type { Policy } from '@gatehouse/policy';
import { countOutcomes } from '@gatehouse/reports';
import { createRuntime, followPolicy, terminated } from '@gatehouse/server';
import { policyLoader } from '../load-policy.ts';
import { ClusterClient, surveyCluster, type ClusterOptions } from './cluster-survey.ts';

export interface ContinuousOptions extends ClusterOptions {
  policy?: string[];
  every?: number;
  policyReports?: boolean;
  host?: string;
  metricsPort: number;
  logLevel: string;
}

/** Scans at an interval and after each change of policy. A failed scan leaves the last one's figures standing. */
export async function auditContinuously(files: readonly string[], options: ContinuousOptions): Promise<void> {
  const runtime = createRuntime(options.logLevel);
  const { log, metrics } = runtime;
  const client = new ClusterClient(options.kubeconfig, options.context);
  let policy!: Policy;
  await followPolicy(policyLoader(files), runtime, (loaded) => (policy = loaded));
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
    try {
      const survey = await surveyCluster(client, scanned, options, { quiet: true });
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
    } catch (error) {
      log.error({ cause: (error as Error).message }, 'the scan failed');
    }
    for (const due = Date.now() + options.every! * 1000; Date.now() < due && policy === scanned;) await sleep(250);
  }
}
