// The command of the chart's hook.
import { ClusterClient } from '@gatehouse/cluster';
import { verifyInstallation } from '@gatehouse/server/installation';
import { loadPolicy } from '../load-policy.ts';

export interface VerifyOptions {
  namespace: string;
  configuration: string;
  kubeconfig?: string;
  waitSeconds: number;
}

export async function verify({ namespace, configuration, kubeconfig, waitSeconds }: VerifyOptions): Promise<void> {
  const installation = { client: new ClusterClient(kubeconfig), namespace, name: configuration };
  const hash = await verifyInstallation(installation, loadPolicy, waitSeconds * 1000);
  console.log(`The policy ${hash} is in force on every replica.`);
}
