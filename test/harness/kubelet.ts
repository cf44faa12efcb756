import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import type { Container, KubeObject, PodSpec } from '@gatehouse/kube';
import { writeVolume } from './atomic-writer.ts';
import type { ControlPlane } from './control-plane.ts';
import { attempt, ENTRYPOINT, IMAGE_PATH, run, type Result } from './processes.ts';
import { serverOf, type Server } from './server.ts';

interface Projection {
  name?: string;
  secretName?: string;
  items?: { key: string; path: string }[];
}

export interface LocalPod extends Server {
  name: string;
  /** Brings its volumes up to date, as the kubelet does from time to time. */
  syncVolumes(): Promise<void>;
}

export interface PodOptions {
  /** Its way to the API server, if not the direct one. */
  apiServer?: string;
  /** What the image runs, if not this checkout's build. */
  entrypoint?: string[];
}

interface Command {
  program: string;
  args: string[];
  env: Record<string, string>;
}

/** Writes a ConfigMap or a Secret into a volume's folder. */
async function project(
  plane: ControlPlane,
  namespace: string,
  { name, secretName, items }: Projection,
  folder: string,
): Promise<void> {
  const { status, body } = await plane.at({
    apiVersion: 'v1',
    kind: secretName ? 'Secret' : 'ConfigMap',
    metadata: { namespace, name: secretName ?? name },
  });
  // While its source is missing, a volume keeps what it has.
  if (status === 404) return;
  const data = (body.data ?? {}) as Record<string, string>;
  const projected = items ?? Object.keys(data).map((key) => ({ key, path: key }));
  const absent = projected.find(({ key }) => !(key in data));
  if (absent) throw new Error(`the volume names the key ${absent.key}, which does not exist`);
  writeVolume(
    folder,
    new Map(projected.map(({ key, path }) => [path, Buffer.from(data[key]!, secretName ? 'base64' : 'utf8')])),
  );
}

/**
 * Mounts a Pod's volumes and runs its init containers, and gives its container as a local command: its own arguments,
 * environment and volumes, under its ServiceAccount's token. Only the way to the API server is added.
 */
async function preparePod(
  plane: ControlPlane,
  { namespace, name, spec }: { namespace: string; name: string; spec: PodSpec },
  { apiServer, entrypoint = ENTRYPOINT }: PodOptions,
): Promise<Command & Pick<LocalPod, 'syncVolumes'>> {
  const { sandbox } = plane;
  const folders = new Map(spec.volumes!.map(({ name }) => [name, sandbox.path(name)]));
  for (const folder of folders.values()) mkdirSync(folder);
  const syncVolumes = async (): Promise<void> => {
    for (const { name, configMap, secret } of spec.volumes!)
      if (configMap ?? secret) await project(plane, namespace, (configMap ?? secret)!, folders.get(name)!);
  };
  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace, name: spec.serviceAccountName } };
  const { body } = await plane.at(account, { method: 'POST', body: { spec: {} } }, '/token');
  const kubeconfig = plane.kubeconfigFor((body.status as { token: string }).token, apiServer);

  const commandOf = ({ command, args = [], env = [], volumeMounts = [] }: Container): Command => {
    const mounts = new Map(volumeMounts.map(({ name, mountPath }) => [mountPath!, folders.get(name)!]));
    const mounted = new RegExp(`(?<=^|[=:])(${[...mounts.keys()].join('|')})(?=$|[/:])`, 'g');
    const localise = (text: string): string =>
      text.startsWith(sandbox.folder) ? text : text.replace(mounted, (path) => mounts.get(path)!);
    const words = command
      ? [command[0]!, ...[...command.slice(1), ...args].map(localise)]
      : [...entrypoint, ...args.map(localise), `--kubeconfig=${kubeconfig}`];
    // The only field that the chart reads through the downward API is the Pod's name.
    const own = env.map((variable) => [variable.name, variable.value ?? name] as const);
    const all = command ? own : [['PATH', IMAGE_PATH], ['TMPDIR', '/tmp'], ...own];
    return {
      program: words[0]!,
      args: words.slice(1),
      env: Object.fromEntries(all.map(([key, value]) => [key, localise(value!)])),
    };
  };
  await syncVolumes();
  for (const { program, args, env } of (spec.initContainers ?? []).map(commandOf)) await run(program, args, { env });
  return { ...commandOf(spec.containers![0]!), syncVolumes };
}

/** Runs a Deployment's Pod as a local process, which listens on loopback. */
export async function runPod(plane: ControlPlane, deployment: KubeObject, options: PodOptions = {}): Promise<LocalPod> {
  const name = `${deployment.metadata!.name}-${randomBytes(3).toString('hex')}`;
  const { spec } = (deployment.spec as { template: { spec: PodSpec } }).template;
  const pod = { namespace: deployment.metadata!.namespace!, name, spec };
  const { program, args, env, syncVolumes } = await preparePod(plane, pod, options);
  const addresses = ['--host=127.0.0.1', '--metrics-port=0', ...(args.includes('serve') ? ['--port=0'] : [])];
  return { ...(await serverOf(plane.sandbox.start(program, [...args, ...addresses], { env }))), name, syncVolumes };
}

/** Runs a Pod to its end, and sets its phase. */
export async function completePod(plane: ControlPlane, pod: KubeObject): Promise<Result> {
  const { namespace, name } = pod.metadata as { namespace: string; name: string };
  const { program, args, env } = await preparePod(plane, { namespace, name, spec: pod.spec as PodSpec }, {});
  const result = await attempt(program, args, { env });
  const status = { phase: result.code === 0 ? 'Succeeded' : 'Failed' };
  await plane.at(pod, { method: 'PATCH', body: { status } }, '/status');
  return result;
}
