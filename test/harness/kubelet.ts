import { mkdirSync } from 'node:fs';
import type { Container, KubeObject, PodSpec } from '@gatehouse/kube';
import { writeVolume } from './atomic-writer.ts';
import type { ControlPlane } from './control-plane.ts';
import { ENTRYPOINT, IMAGE_PATH, run } from './processes.ts';
import { serverOf, type Server } from './server.ts';

interface Projection {
  name?: string;
  secretName?: string;
  items?: { key: string; path: string }[];
}

export interface LocalPod extends Server {
  /** Brings its volumes up to date, as the kubelet does from time to time. */
  syncVolumes(): Promise<void>;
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
 * Runs a Deployment's Pod as local processes: its own command, arguments, environment and volumes, under its
 * ServiceAccount's token. Only the addresses to listen on, and the way to the API server, are added.
 */
export async function runPod(plane: ControlPlane, deployment: KubeObject, apiServer?: string): Promise<LocalPod> {
  const { sandbox } = plane;
  const namespace = deployment.metadata!.namespace!;
  const spec = (deployment.spec as { template: { spec: PodSpec } }).template.spec;
  const folders = new Map(spec.volumes!.map(({ name }) => [name, sandbox.path(name)]));
  for (const folder of folders.values()) mkdirSync(folder);
  const syncVolumes = async (): Promise<void> => {
    for (const { name, configMap, secret } of spec.volumes!)
      if (configMap ?? secret) await project(plane, namespace, (configMap ?? secret)!, folders.get(name)!);
  };
  const localise = ({ volumeMounts = [] }: Container, text: string): string => {
    const mounts = new Map(volumeMounts.map(({ name, mountPath }) => [mountPath!, folders.get(name)!]));
    const mounted = new RegExp(`(?<=^|[=:])(${[...mounts.keys()].join('|')})(?=$|[/:])`, 'g');
    return text.startsWith(sandbox.folder) ? text : text.replace(mounted, (path) => mounts.get(path)!);
  };
  await syncVolumes();
  for (const init of spec.initContainers ?? [])
    await run(
      init.command![0]!,
      init.command!.slice(1).map((word) => localise(init, word)),
    );

  const account = { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { namespace, name: spec.serviceAccountName } };
  const { body } = await plane.at(account, { method: 'POST', body: { spec: {} } }, '/token');
  const container = spec.containers![0]!;
  const args = container.args!.map((word) => localise(container, word));
  const added = [
    `--kubeconfig=${plane.kubeconfigFor((body.status as { token: string }).token, apiServer)}`,
    '--host=127.0.0.1',
    '--metrics-port=0',
    ...(args.includes('serve') ? ['--port=0'] : []),
  ];
  const env = Object.fromEntries(
    [{ name: 'PATH', value: IMAGE_PATH }, ...container.env!].map(({ name, value }) => [
      name,
      localise(container, value!),
    ]),
  );
  return {
    ...(await serverOf(sandbox.start(ENTRYPOINT[0]!, [...ENTRYPOINT.slice(1), ...args, ...added], { env }))),
    syncVolumes,
  };
}
