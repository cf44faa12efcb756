// Reads and merges kubeconfig files as kubectl does. The client library merges in the opposite order.
import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { findHomeDir } from '@kubernetes/client-node/dist/config.js';
import * as z from 'zod';
import { formatPath, type FieldPath } from '@gatehouse/kube';
import { readDocuments, readFileText } from '@gatehouse/manifests';
import { ClusterError } from './cluster-error.ts';

const text = z.string().nullish();
const flag = z.boolean().nullish();
const texts = z.array(z.string()).nullish();

const cluster = z.object({
  server: text,
  'certificate-authority': text,
  'certificate-authority-data': text,
  'insecure-skip-tls-verify': flag,
  'tls-server-name': text,
  'proxy-url': text,
  extensions: z.array(z.object({ name: text, extension: z.unknown() })).nullish(),
});
const exec = z.object({
  apiVersion: text,
  command: text,
  args: texts,
  env: z.array(z.object({ name: z.string(), value: text })).nullish(),
  installHint: text,
  provideClusterInfo: flag,
  interactiveMode: text,
});
const user = z.object({
  token: text,
  tokenFile: text,
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  username: text,
  password: text,
  as: text,
  'as-uid': text,
  'as-groups': texts,
  'as-user-extra': z.record(z.string(), texts).nullish(),
  'auth-provider': z.unknown().optional(),
  exec: exec.nullish(),
});
const context = z.object({ cluster: text, user: text, namespace: text });
const kubeconfig = z.object({
  'current-context': text,
  clusters: z.array(z.object({ name: text, cluster: cluster.nullish() })).nullish(),
  users: z.array(z.object({ name: text, user: user.nullish() })).nullish(),
  contexts: z.array(z.object({ name: text, context: context.nullish() })).nullish(),
});

export type ClusterEntry = z.infer<typeof cluster>;
export type UserEntry = z.infer<typeof user>;
export type ExecEntry = z.infer<typeof exec>;

export interface MergedKubeconfig {
  currentContext: string;
  clusters: Map<string, ClusterEntry>;
  users: Map<string, UserEntry>;
  contexts: Map<string, z.infer<typeof context>>;
}

function unreadable(file: string, problem: string, cause?: unknown): ClusterError {
  return new ClusterError('invalid', `cannot read the kubeconfig ${file}: ${problem}`, { cause });
}

/** No message quotes the file, which holds credentials. */
function parse(file: string, mayBeMissing: boolean): z.infer<typeof kubeconfig> {
  let content: string;
  try {
    content = readFileText(file).text;
  } catch (error) {
    if (mayBeMissing && (error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw unreadable(file, (error as Error).message, error);
  }
  const [document] = readDocuments(content);
  if (!document) return {};
  if ('problem' in document) throw unreadable(file, `line ${document.line}: ${document.problem}`);
  const { data, error } = kubeconfig.safeParse(document.value);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw unreadable(file, `${formatPath(path as FieldPath) || 'its content'}: ${message}`);
}

/** A path is relative to the file that it is written in. A command with no slash is looked up in PATH. */
function resolvePaths(file: string, { clusters, users }: z.infer<typeof kubeconfig>): void {
  const absolute = (path: string): string => resolve(dirname(file), path);
  for (const { cluster } of clusters ?? [])
    if (cluster?.['certificate-authority'])
      cluster['certificate-authority'] = absolute(cluster['certificate-authority']);
  for (const { user } of users ?? []) {
    for (const key of ['tokenFile', 'client-certificate', 'client-key'] as const)
      if (user?.[key]) user[key] = absolute(user[key]);
    if (user?.exec?.command && /[/\\]/.test(user.exec.command)) user.exec.command = absolute(user.exec.command);
  }
}

/** In a Pod, the user may have no home folder, or one that it cannot enter. */
function defaultFiles(): string[] {
  if (process.env.KUBECONFIG) return process.env.KUBECONFIG.split(delimiter).filter(Boolean);
  const home = findHomeDir();
  return home ? [join(home, '.kube', 'config')].filter(existsSync) : [];
}

/** With no file: those in $KUBECONFIG, else ~/.kube/config. The first file to define a name, or a current context, wins. */
export function mergeKubeconfigs(given: string | undefined): MergedKubeconfig {
  const merged: MergedKubeconfig = { currentContext: '', clusters: new Map(), users: new Map(), contexts: new Map() };
  for (const file of given ? [given] : defaultFiles()) {
    const content = parse(file, !given);
    resolvePaths(file, content);
    merged.currentContext ||= content['current-context'] ?? '';
    for (const kind of ['cluster', 'user', 'context'] as const) {
      const entries: Map<string, object> = merged[`${kind}s`];
      const inThisFile = new Set<string>();
      for (const item of content[`${kind}s`] ?? []) {
        const name = item.name ?? '';
        if (inThisFile.has(name)) throw unreadable(file, `it has two ${kind}s named ${name}`);
        inThisFile.add(name);
        if (!entries.has(name)) entries.set(name, (item as Record<string, object | null>)[kind] ?? {});
      }
    }
  }
  return merged;
}
