import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles, readManifests } from '@gatehouse/manifests';
import { groupKind, templatePaths, valueAt, type KubeObject, type PodTemplate } from '@gatehouse/kube';
import { builtInRules } from '@gatehouse/rules';
import type { ControlPlane } from '../harness/control-plane.ts';
import { CORPUS } from '../harness/needs.ts';
import { container, PINNED, review, type Shape } from '../harness/objects.ts';

export const variables = (count: number): object[] =>
  Array.from({ length: count }, (_, n) => ({ name: `SETTING_${n}`, value: `service-${n}.shop.svc:8080` }));

/** A two-container Pod whose review is about 7 kB. */
export function typical(changes: object = {}, count = 2): Shape {
  const probe = { httpGet: { path: '/healthz', port: 8080 } };
  const usual = {
    imagePullPolicy: 'Always',
    env: variables(6),
    ports: [{ name: 'http', containerPort: 8080 }],
    livenessProbe: probe,
    readinessProbe: probe,
    volumeMounts: [{ name: 'tmp', mountPath: '/tmp' }],
  };
  const containers = Array.from({ length: count }, (_, n) => container({ ...usual, name: `app-${n}`, ...changes }));
  return {
    spec: { containers, volumes: [{ name: 'tmp', emptyDir: {} }] },
    labels: { 'pod-template-hash': '5d9c7b8f6d', 'app.kubernetes.io/version': '1.4.2' },
  };
}

/** Every rule but image-signature, with 2,000 exceptions. */
export function everyRule(host: string): { rules: object; exceptions: object[] } {
  const options: Record<string, object> = {
    'allowed-registries': { allow: [host] },
    'required-labels': { keys: ['app'] },
    'required-annotations': { keys: ['a'], kinds: ['Service'] },
  };
  const rules = Object.fromEntries(
    builtInRules
      .filter(({ id }) => id !== 'image-signature')
      .map(({ id, example }) => [id, options[id] ?? example!.options ?? {}]),
  );
  const exceptions = Array.from({ length: 2000 }, (_, n) => ({
    rules: [builtInRules[n % builtInRules.length]!.id],
    namespace: n % 10 ? `team-${n % 200}` : 'shop',
    name: `app-${n}`,
    reason: 'r',
  }));
  return { rules, exceptions };
}

/** The review of an object as the API server fills it in, managedFields included. */
export async function reviewOf(
  plane: ControlPlane,
  object: KubeObject,
  change: (stored: KubeObject) => object = () => ({}),
): Promise<string> {
  const { status, body } = await plane.submit(object, { dryRun: true });
  if (status !== 201) throw new Error(body.message);
  return JSON.stringify(review(body, change(body)));
}

/** The corpus's real manifests; none where it is absent. */
export function corpusFiles(): string[] {
  const folders = ['argo-cd', 'ingress-nginx', 'kube-prometheus', 'microservices-demo'].map((name) =>
    join(CORPUS, name),
  );
  return existsSync(CORPUS) ? listFiles(folders).map(({ path }) => path) : [];
}

/** A Pod for each of their workloads, with an image that needs no look-up. */
export function corpusPods(): KubeObject[] {
  const objects = corpusFiles().flatMap((file) =>
    [...readManifests(readFileSync(file, 'utf8'))].flatMap((item) => ('object' in item ? item.object : [])),
  );
  return objects.flatMap((object) => {
    const path = templatePaths.get(groupKind(object));
    if (!path) return [];
    const { metadata, spec } = valueAt(object, path) as PodTemplate;
    for (const own of [...spec!.containers!, ...(spec!.initContainers ?? [])]) own.image = PINNED;
    const own = { serviceAccountName: undefined, priorityClassName: undefined };
    return {
      apiVersion: 'v1',
      kind: 'Pod',
      metadata: { ...metadata, name: 'real', namespace: 'shop' },
      spec: { ...spec, ...own },
    };
  });
}
