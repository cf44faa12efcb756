import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { listFiles, readText } from '@gatehouse/manifests';
import {
  compilePolicy,
  DEFAULT_POLICY,
  oneLine,
  PolicyError,
  type Policy,
  type PolicyHost,
  type PolicySource,
} from '@gatehouse/policy';
import type { ClusterPolicy } from './cluster-policy.ts';
import { requireNode24 } from './require-node.ts';

type OnFile = (path: string) => void;

const ignore: OnFile = () => undefined;

/** The given files, or else the working folder's gatehouse.yaml. None means the default policy. */
export function findPolicyFiles(given: readonly string[] | undefined): readonly string[] {
  return given ?? ['gatehouse.yaml', 'gatehouse.yml'].filter((file) => existsSync(file)).slice(0, 1);
}

export function describePolicy(files: readonly string[], { hash }: Policy): string {
  return `${files.join(' + ') || DEFAULT_POLICY.file} (${hash})`;
}

export const isPolicyFileName = (name: string): boolean => /^[^.].*\.ya?ml$/i.test(name);

/** A file stands for itself, and a folder for the YAML files directly in it, in the order of their names. */
function filesAt(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const names = readdirSync(path).filter(isPolicyFileName);
  if (names.length === 0) throw new PolicyError(`${path}: the folder has no .yaml or .yml file`);
  return names.sort().map((name) => join(path, name));
}

export async function readPolicySources(paths: readonly string[], onFile = ignore): Promise<PolicySource[]> {
  if (paths.length === 0) return [DEFAULT_POLICY];
  // A folder is followed too, so that a file that is added to it is noticed.
  paths.forEach((path) => onFile(path));
  const files = paths.flatMap(filesAt);
  for (const file of files) if (!paths.includes(file)) onFile(file);
  return Promise.all(
    files.map((file) =>
      readText(file).then(
        ({ text }) => ({ file, text }),
        (error: Error) => Promise.reject(new PolicyError(`${file}: ${error.message}`)),
      ),
    ),
  );
}

export function policyHost(onFile = ignore): PolicyHost {
  return {
    async readFile(path) {
      onFile(path);
      return (await readText(path)).text.trim();
    },
    readFiles(path) {
      const files = listFiles([path]).map((file) => file.path);
      // Its folders are followed too, so that a file that is added to one is noticed.
      for (const each of new Set([path, ...files, ...files.flatMap((file) => (file === path ? [] : dirname(file)))]))
        onFile(each);
      return Promise.all(files.map(async (file) => ({ file, text: (await readText(file)).text })));
    },
    async loadPlugin(path) {
      onFile(path);
      return (await import('./load-plugin.ts')).loadPlugin(path, onFile);
    },
  };
}

/** `onFile` hears of every file that the policy is made of, even if loading then fails. */
export async function loadPolicy(files: readonly string[], onFile = ignore): Promise<Policy> {
  return compilePolicy(await readPolicySources(files, onFile), policyHost(onFile));
}

export function policyLoader(files: readonly string[]): (onFile: OnFile) => Promise<Policy> {
  return (onFile) => loadPolicy(files, onFile);
}

/** The flags that choose a policy. */
export interface PolicyOptions {
  policy?: string[];
  policyFromCluster?: boolean;
  installation?: string;
  kubeconfig?: string;
  context?: string;
}

export interface ChosenPolicy {
  policy: Policy;
  /** For a report: where it is from, and its hash. */
  name: string;
  /** The files and folders that it was read from. */
  paths: readonly string[];
  sources: readonly PolicySource[];
  /** Set if it is the cluster's. */
  cluster?: ClusterPolicy;
  /** The file names of the plugins that were not run. */
  leftOutPlugins: string[];
}

async function compileClusterPolicy(cluster: ClusterPolicy, runsPlugins: boolean): Promise<ChosenPolicy> {
  const paths = cluster.paths.map((path) => join(cluster.folder, path));
  const sources = await readPolicySources(paths);
  const origin = `the policy of ${cluster.installation} in the cluster`;
  const policy = await compilePolicy(sources, { ...policyHost(), leavesPluginsOut: !runsPlugins }).catch(
    (cause: Error) => {
      const problem = cause.message.replaceAll(cluster.folder + sep, '');
      throw new PolicyError(`${origin} does not load here: ${problem}`, { cause });
    },
  );
  const leftOutPlugins = runsPlugins ? [] : (policy.content.plugins ?? []).map((path) => basename(path));
  if (leftOutPlugins.length === 0)
    return { policy, name: describePolicy([origin], policy), paths, sources, cluster, leftOutPlugins };
  console.error(
    oneLine(
      `The cluster's policy has plugins, which were not run: ${leftOutPlugins.join(', ')}. What their rules would find is missing, and their exceptions may look unused. Add --policy-from-cluster to run their code on this machine.`,
    ),
  );
  // The hash covers the plugins, so without them it would match that of no replica.
  return { policy, name: `${origin}, without its plugins`, paths, sources, cluster, leftOutPlugins };
}

/**
 * The policy that a command's flags ask for. With no flag it is the working folder's; or else the cluster's, for a
 * command that `readsCluster` anyway; or else `fallback`.
 */
export async function choosePolicy(
  options: PolicyOptions,
  { readsCluster = false, fallback = DEFAULT_POLICY } = {},
): Promise<ChosenPolicy> {
  const { policyFromCluster = false } = options;
  // Otherwise a CI job that forgot the flag would pass under another policy than it meant.
  if (!readsCluster && !policyFromCluster && (options.kubeconfig ?? options.context ?? options.installation))
    throw new Error('--kubeconfig, --context and --installation need --policy-from-cluster here');
  const paths = policyFromCluster ? [] : findPolicyFiles(options.policy);
  if (policyFromCluster || (readsCluster && paths.length === 0)) {
    requireNode24("reading the cluster's policy");
    const cluster = await (await import('./cluster-policy.ts')).fetchClusterPolicy(options);
    if (cluster) return compileClusterPolicy(cluster, policyFromCluster);
  }
  const sources = paths.length > 0 ? await readPolicySources(paths) : [fallback];
  const policy = await compilePolicy(sources, policyHost());
  const name = describePolicy(paths.length > 0 ? paths : [fallback.file], policy);
  return { policy, name, paths, sources, leftOutPlugins: [] };
}
