import { ClusterClient } from '@gatehouse/cluster';
import { findInstallation } from '@gatehouse/server/installation';
import { observe } from './observe.ts';
import { notInstalled, reportOf, type Report } from './report.ts';
import { formatReport } from './text.ts';

export interface StatusOptions {
  kubeconfig?: string;
  context?: string;
  installation?: string;
  probeNamespace?: string;
  format: 'text' | 'json';
}

const EXIT_CODES: Record<Report['health'], number> = { healthy: 0, unhealthy: 1, unknown: 2 };

export async function status(options: StatusOptions): Promise<void> {
  const client = new ClusterClient(options.kubeconfig, options.context);
  try {
    const installation = await findInstallation(client, options.installation);
    const observed = installation && (await observe(installation, options.probeNamespace));
    const report = observed ? reportOf(observed, Date.now()) : notInstalled(client.context);
    process.stdout.write(options.format === 'json' ? `${JSON.stringify(report, null, 2)}\n` : formatReport(report));
    process.exitCode = EXIT_CODES[report.health];
  } finally {
    client.close();
  }
}
