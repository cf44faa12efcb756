import type { FieldPath } from './edit.ts';
import type { Container, KubeObject, ObjectMeta, OwnerReference, PodSpec, PodTemplate } from './kubernetes.ts';

export interface ContainerView {
  container: Container;
  /** A `sidecar` is an init container that keeps running. */
  type: 'app' | 'init' | 'sidecar' | 'ephemeral';
  /** From the pod: `['spec', 'containers', 0]`. */
  field: FieldPath;
}

/** A Pod or a pod template, with all its containers in one list. */
export interface PodView {
  metadata: ObjectMeta;
  spec: PodSpec;
  containers: readonly ContainerView[];
  windows: boolean;
  /** Other webhooks have yet to see a template, so it may hold their placeholders. */
  isTemplate: boolean;
}

/** Where each built-in workload kind keeps its pod, by `group/Kind`. */
export const templatePaths: ReadonlyMap<string, FieldPath> = new Map([
  ['/Pod', []],
  ['/PodTemplate', ['template']],
  ['/ReplicationController', ['spec', 'template']],
  ['apps/Deployment', ['spec', 'template']],
  ['apps/StatefulSet', ['spec', 'template']],
  ['apps/DaemonSet', ['spec', 'template']],
  ['apps/ReplicaSet', ['spec', 'template']],
  ['apps/ControllerRevision', ['data', 'spec', 'template']],
  ['batch/Job', ['spec', 'template']],
  ['batch/CronJob', ['spec', 'jobTemplate', 'spec', 'template']],
]);

/** `apps/Deployment`, or `/Pod` for the core group. */
export function groupKind({ apiVersion, kind }: Pick<KubeObject, 'apiVersion' | 'kind'>): string {
  return `${apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')))}/${kind}`;
}

/** A custom resource may have the kind Pod too. */
export function isPod({ apiVersion, kind }: KubeObject): boolean {
  return kind === 'Pod' && apiVersion === 'v1';
}

/** An object that has only a `generateName` goes by that, which usually ends in a hyphen. */
export function nameOf({ metadata }: KubeObject): string {
  return metadata?.name || metadata?.generateName || '';
}

export function controllerOf(object: KubeObject): OwnerReference | undefined {
  return object.metadata?.ownerReferences?.find((owner) => owner.controller);
}

export function viewPod(pod: PodTemplate, isTemplate: boolean): PodView {
  const spec = pod.spec ?? {};
  const containers: ContainerView[] = [];
  spec.initContainers?.forEach((container, index) => {
    const type = container.restartPolicy === 'Always' ? 'sidecar' : 'init';
    containers.push({ container, type, field: ['spec', 'initContainers', index] });
  });
  spec.containers?.forEach((container, index) => {
    containers.push({ container, type: 'app', field: ['spec', 'containers', index] });
  });
  spec.ephemeralContainers?.forEach((container, index) => {
    containers.push({ container, type: 'ephemeral', field: ['spec', 'ephemeralContainers', index] });
  });
  return { metadata: pod.metadata ?? {}, spec, containers, windows: spec.os?.name === 'windows', isTemplate };
}

/** Pods that run to completion, such as a Job's. A template and its Pod agree on this. */
export function runsOnce({ spec }: PodView): boolean {
  return spec.restartPolicy === 'Never' || spec.restartPolicy === 'OnFailure';
}
