// Runs a kubeconfig's credential plugin as kubectl does. The client library's way omits KUBERNETES_EXEC_INFO, which
// some plugins need, hides their prompts, and starts one process for each call that is waiting.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { ClusterError } from './cluster-error.ts';
import type { ClusterEntry, ExecEntry } from './kubeconfig-files.ts';

export interface Credential {
  token?: string;
  clientCertificateData?: string;
  clientKeyData?: string;
  expirationTimestamp?: string;
}

function clusterInfo({ extensions, 'certificate-authority': caFile, ...cluster }: ClusterEntry): object {
  return {
    ...cluster,
    ...(caFile && { 'certificate-authority-data': readFileSync(caFile, 'base64') }),
    config: extensions?.find(({ name }) => name === 'client.authentication.k8s.io/exec')?.extension,
  };
}

export async function runExecPlugin(exec: ExecEntry, cluster: ClusterEntry): Promise<Credential> {
  const { apiVersion, command, args, env, installHint, provideClusterInfo, interactiveMode } = exec;
  const failure = (problem: string, cause?: unknown): ClusterError =>
    new ClusterError('forbidden', `the kubeconfig's credential plugin ${command ?? ''} ${problem}`, { cause });
  if (!command || !apiVersion) throw failure('needs both a command and an apiVersion');
  const interactive = interactiveMode !== 'Never' && Boolean(process.stdin.isTTY);
  if (interactiveMode === 'Always' && !interactive) throw failure('needs a terminal');
  const spec = { interactive, cluster: provideClusterInfo ? clusterInfo(cluster) : undefined };
  const child = spawn(command, args ?? [], {
    stdio: [interactive ? 'inherit' : 'ignore', 'pipe', 'inherit'],
    env: {
      ...process.env,
      ...Object.fromEntries(env?.map(({ name, value }) => [name, value ?? '']) ?? []),
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: 'ExecCredential', apiVersion, spec }),
    },
  });
  // A parser's message would quote the output, which may hold a token.
  const output = json(child.stdout).catch(() => undefined) as Promise<{ status?: Credential } | undefined>;
  const [code, signal] = (await once(child, 'close').catch((error: Error) => {
    throw failure(`could not be started: ${error.message}${installHint ? `\n${installHint}` : ''}`, error);
  })) as [number | null, string | null];
  if (code !== 0) throw failure(`ended with ${signal ?? `exit code ${code}`}`);
  const credential = (await output)?.status;
  if (credential?.token || (credential?.clientCertificateData && credential.clientKeyData)) return credential;
  throw failure('gave no ExecCredential with a token, or with a certificate and its key');
}
