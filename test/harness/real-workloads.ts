// Other projects' workloads, from the corpus, with their images in a local registry.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  groupKind,
  parseImage,
  templatePaths,
  valueAt,
  viewPod,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';
import { listFiles, readManifests } from '@gatehouse/manifests';
import { CORPUS, lacksCorpus } from './needs.ts';
import type { Registry } from './registry.ts';

const BY_NAMESPACE = {
  argocd: 'argo-cd/manifests',
  'ingress-nginx': 'ingress-nginx/deploy/static/provider/cloud',
  monitoring: 'kube-prometheus/manifests',
  boutique: 'microservices-demo/release/kubernetes-manifests.yaml',
};

/** The corpus's workloads and their ServiceAccounts, each with a namespace. There are none where it is absent. */
export function realObjects(): KubeObject[] {
  if (lacksCorpus()) return [];
  return Object.entries(BY_NAMESPACE).flatMap(([namespace, part]) =>
    listFiles([join(CORPUS, part)])
      .flatMap(({ path }) => [...readManifests(readFileSync(path, 'utf8'))])
      .flatMap((item) => ('object' in item ? item.object : []))
      .filter((object) => object.kind === 'ServiceAccount' || templatePaths.has(groupKind(object)))
      .map((object) => ({ ...object, metadata: { ...object.metadata, namespace } })),
  );
}

export function templateOf(workload: KubeObject): PodTemplate {
  return valueAt(workload, templatePaths.get(groupKind(workload))!) as PodTemplate;
}

/** Pushes a stand-in for each image of these workloads, and gives the policy's `registries` under which no other host is asked. */
export async function mirrorImages(registry: Registry, workloads: readonly KubeObject[]): Promise<object> {
  const written = workloads.flatMap((workload) =>
    viewPod(templateOf(workload), true).containers.map(({ container }) => container.image!),
  );
  const images = [...new Set(written)].map((image) => parseImage(image)!);
  for (const { repository, tag = 'latest' } of images) await registry.push(`${repository}:${tag}`);
  const hosts = images.map((image) => image.registry).filter((host) => host !== registry.host);
  return { insecure: [registry.host], mirrors: Object.fromEntries(hosts.map((host) => [host, registry.host])) };
}
