import { readFileSync } from 'node:fs';
import { Agent, request } from 'undici';
import { issue } from '../../packages/server/src/certificates/issue.ts';
import { ENTRYPOINT, eventually, type Running, type Sandbox } from './processes.ts';

export interface Server extends Running {
  port: number;
  metricsPort: number;
  logs(): Record<string, unknown>[];
  status(path: string): Promise<{ code: number; text: string }>;
  /** The sum of a metric's series that have all of these `label="value"` pairs. */
  metric(name: string, ...labels: string[]): Promise<number>;
  /** Resident memory now, or at its peak, in MiB. */
  memory(which?: 'VmRSS' | 'VmHWM'): number;
}

export interface Tls {
  ca: string;
  cert: string;
  key: string;
  certFile: string;
  keyFile: string;
}

export async function localTls(sandbox: Sandbox, name = 'localhost', lifeMs = 86_400_000): Promise<Tls> {
  const issued = await issue([name], lifeMs);
  return {
    ...issued,
    certFile: sandbox.write(sandbox.path('tls.crt'), issued.cert),
    keyFile: sandbox.write(sandbox.path('tls.key'), issued.key),
  };
}

export function memoryOf({ child }: Running, which = 'VmRSS'): number {
  return Number(new RegExp(`${which}:\\s*(\\d+)`).exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]) / 1024;
}

/** Waits for a Gatehouse process to log that it is ready. */
export async function serverOf(running: Running): Promise<Server> {
  const logs = (): Record<string, unknown>[] =>
    running
      .output()
      .split('\n')
      .filter((line) => /^\{.*\}$/.test(line))
      .map((line) => JSON.parse(line));
  const ready = await eventually(
    () => logs().find(({ msg }) => msg === 'ready') ?? (running.child.exitCode === null ? null : {}),
  ).catch(() => ({}));
  if (!('metricsPort' in ready)) throw new Error(`Gatehouse did not start:\n${running.output()}`);
  const { port, metricsPort } = ready as { port: number; metricsPort: number };
  const status: Server['status'] = async (path) => {
    const response = await fetch(`http://127.0.0.1:${metricsPort}${path}`);
    return { code: response.status, text: await response.text() };
  };
  const metric: Server['metric'] = async (name, ...labels) =>
    (await status('/metrics')).text
      .split('\n')
      .filter((line) => line.split(/[{ ]/)[0] === name && labels.every((label) => line.includes(label)))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  return { ...running, port, metricsPort, logs, status, metric, memory: (which) => memoryOf(running, which) };
}

export interface Standalone extends Server {
  tls: Tls;
  policyFile: string;
  /** The response in an AdmissionReview, with the HTTP status and headers beside it. */
  post(
    path: string,
    review: unknown,
  ): Promise<{
    code: number;
    headers: object;
    allowed?: boolean;
    patch?: string;
    warnings?: string[];
    status?: { message: string };
  }>;
}

/** The built executable, serving a policy with certificates from files. */
export async function serve(
  sandbox: Sandbox,
  policy: unknown,
  { args = [] as string[], env = {}, command = ENTRYPOINT } = {},
): Promise<Standalone> {
  const tls = await localTls(sandbox);
  const policyFile = sandbox.write(sandbox.path('policy.yaml'), policy);
  const flags = [
    `--policy=${policyFile}`,
    `--tls-cert=${tls.certFile}`,
    `--tls-key=${tls.keyFile}`,
    '--host=127.0.0.1',
    '--port=0',
    '--metrics-port=0',
    ...args,
  ];
  const server = await serverOf(
    sandbox.start(command[0]!, [...command.slice(1), 'serve', ...flags], {
      env: { DOCKER_CONFIG: sandbox.folder, ...env },
    }),
  );
  const dispatcher = new Agent({ connect: { ca: tls.ca, servername: 'localhost' }, allowH2: false });
  sandbox.defer(() => dispatcher.destroy());
  const post: Standalone['post'] = async (path, review) => {
    const body = typeof review === 'string' || Buffer.isBuffer(review) ? review : JSON.stringify(review);
    const response = await request(`https://127.0.0.1:${server.port}${path}`, { method: 'POST', body, dispatcher });
    const text = await response.body.text();
    return {
      code: response.statusCode,
      headers: response.headers,
      ...(text.startsWith('{') && JSON.parse(text).response),
    };
  };
  return { ...server, tls, policyFile, post };
}
