// The policy in force in a cluster, for the commands that judge with it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ClusterClient, ClusterError } from '@gatehouse/cluster';
import { oneLine } from '@gatehouse/policy';
import {
  findInstallation,
  readIndex,
  readLastGood,
  readStoredPolicy,
  StoredPolicyError,
  writeFiles,
  type FoundInstallation,
  type Settings,
  type StoredPolicy,
} from '@gatehouse/server/installation';
import type { PolicyOptions } from './load-policy.ts';
import { arrangeFiles } from './stored-layout.ts';

export interface ClusterPolicy {
  /** As `namespace/name`. */
  installation: string;
  settings: Settings;
  /** A temporary folder that holds every file of the policy, and is deleted when the process ends. */
  folder: string;
  /** The files in it. */
  files: string[];
  /** What `--policy` would be given, from that folder. */
  paths: string[];
}

/** Until a replica has loaded a policy, the one that the chart stored is the best there is. */
async function readInForce(installation: FoundInstallation): Promise<StoredPolicy> {
  return (await readLastGood(installation)) ?? readStoredPolicy(installation, await readIndex(installation));
}

function explain(error: unknown, { namespace, name, isGuess }: FoundInstallation): string {
  const elsewhere = isGuess ? '. If Gatehouse is installed elsewhere, give --installation NAMESPACE/NAME' : '';
  if (error instanceof ClusterError && error.status === 403)
    return `you lack the right to get configmaps/${name}-last-good -n ${namespace}, or no replica has filled it yet${elsewhere}`;
  if (error instanceof StoredPolicyError && error.code === 'absent')
    return `${namespace}/${name} has no stored policy, as when its chart is that of release 0.1.0${elsewhere}`;
  return (error as Error).message;
}

let downloads: string | undefined;

/** A continuous audit asks again and again, so each download takes the place of the one before. */
async function download(stored: StoredPolicy): Promise<Pick<ClusterPolicy, 'folder' | 'files' | 'paths'>> {
  if (!downloads) {
    downloads = mkdtempSync(join(tmpdir(), 'gatehouse-policy-'));
    process.on('exit', () => rmSync(downloads!, { recursive: true, force: true }));
  }
  const folder = join(downloads, 'policy');
  rmSync(folder, { recursive: true, force: true });
  const { files, paths } = arrangeFiles(stored);
  await writeFiles({ files }, folder);
  return { folder, files: files.map(({ path }) => path), paths };
}

export async function requireInstallation(client: ClusterClient, options: PolicyOptions): Promise<FoundInstallation> {
  const installation = await findInstallation(client, options.installation);
  if (!installation) throw new Error(`Gatehouse is not installed in the cluster of the context ${client.context}`);
  return installation;
}

/** Undefined if Gatehouse is not known to be installed, unless a flag asks for the cluster's policy. */
export async function fetchClusterPolicy(options: PolicyOptions): Promise<ClusterPolicy | undefined> {
  const client = new ClusterClient(options.kubeconfig, options.context);
  try {
    const installation = await (options.policyFromCluster
      ? requireInstallation(client, options)
      : findInstallation(client, options.installation));
    if (!installation) return undefined;
    const stored = await readInForce(installation).catch((cause: unknown) => {
      const problem = `the cluster's policy cannot be read: ${explain(cause, installation)}`;
      const isUnseen =
        cause instanceof StoredPolicyError ? cause.code === 'absent' : (cause as ClusterError).status === 403;
      if (options.policyFromCluster) throw new Error(problem, { cause });
      if (!installation.isGuess || !isUnseen) throw new Error(`${problem}. To go on, give --policy`, { cause });
      console.error(oneLine(`Going on as if Gatehouse were not installed, since ${problem}.`));
    });
    if (!stored) return undefined;
    const { namespace, name } = installation;
    return {
      installation: `${namespace}/${name}`,
      settings: stored.settings,
      ...(await download(stored)),
    };
  } finally {
    client.close();
  }
}
