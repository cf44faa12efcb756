// The commands of the chart's hook, and of the audit's init container.
import { ClusterClient } from '@gatehouse/cluster';
import {
  readIndex,
  readLastGood,
  readStoredPolicy,
  unpackPolicy,
  verifyInstallation,
  writeFiles,
  type Installation,
} from '@gatehouse/server/installation';
import { loadPolicy } from '../load-policy.ts';

export interface InstallationOptions {
  namespace: string;
  configuration: string;
  kubeconfig?: string;
}

function open({ namespace, configuration, kubeconfig }: InstallationOptions): Installation {
  return { client: new ClusterClient(kubeconfig), namespace, name: configuration };
}

export async function verify(options: InstallationOptions & { waitSeconds: number }): Promise<void> {
  const hash = await verifyInstallation(open(options), loadPolicy, options.waitSeconds * 1000);
  console.log(`The policy ${hash} is in force on every replica.`);
}

/** Writes the files of the policy that a new replica would start on: the newest, or else the last good one. */
export async function unpack(folder: string, options: InstallationOptions): Promise<void> {
  const installation = open(options);
  try {
    const newest = await readStoredPolicy(installation, await readIndex(installation));
    await unpackPolicy(newest, loadPolicy);
    await writeFiles(newest, folder);
  } catch (error) {
    const lastGood = await readLastGood(installation);
    if (!lastGood) throw error;
    console.error(
      `gatehouse: taking the last good policy, since the newest cannot be used: ${(error as Error).message}`,
    );
    await writeFiles(lastGood, folder);
  }
}
