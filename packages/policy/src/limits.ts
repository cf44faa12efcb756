import { groupKind, imagesOf, valueAt, viewPod, type KubeObject, type PodTemplate } from '@gatehouse/kube';
import type { Fault } from '@gatehouse/rules';
import type { Policy } from './policy.ts';

/** Each is well above real use. Below them a review's cost is linear, and small enough to hold up no other. */
export const LIMITS = { containers: 250, volumes: 1000, images: 250, findings: 5000 };

export function tooMany(what: keyof typeof LIMITS, field: Fault['field'] = []): Fault {
  return {
    field,
    problem: `has more than ${LIMITS[what]} ${what}, which is the most that Gatehouse checks`,
    fix: what === 'findings' ? 'make it smaller, or fix what that rule finds' : 'split it into smaller Pods',
  };
}

/** The limit that an object's Pod is past, if any. */
export function findExcess(policy: Policy, object: KubeObject): Fault | undefined {
  const podField = policy.templatePaths.get(groupKind(object));
  const template = podField && (valueAt(object, podField) as PodTemplate | undefined);
  if (!podField || !template?.spec) return undefined;
  const { containers, initContainers, ephemeralContainers, volumes } = template.spec;
  const containerCount = (containers?.length ?? 0) + (initContainers?.length ?? 0) + (ephemeralContainers?.length ?? 0);
  const volumeCount = volumes?.length ?? 0;
  const field = [...podField, 'spec'];
  if (containerCount > LIMITS.containers) return tooMany('containers', field);
  if (volumeCount > LIMITS.volumes) return tooMany('volumes', field);
  const mayHaveTooMany = containerCount + volumeCount > LIMITS.images;
  return mayHaveTooMany && imagesOf(viewPod(template, false)).length > LIMITS.images
    ? tooMany('images', field)
    : undefined;
}
