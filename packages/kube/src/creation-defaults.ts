import { Draft } from './edit.ts';
import type { LimitRangeItem, PodTemplate, ResourceList, Resources } from './kubernetes.ts';
import { viewPod } from './workload.ts';

function fill(list: ResourceList | undefined, from: ResourceList | undefined): ResourceList | undefined {
  let filled: ResourceList | undefined;
  for (const name in from) if (list?.[name] == null && from[name] != null) (filled ??= { ...list })[name] = from[name];
  return filled ?? list;
}

function createdResources(
  written: Resources | undefined,
  limitRanges: readonly LimitRangeItem[],
): Resources | undefined {
  let limits = written?.limits;
  let requests = fill(written?.requests, limits);
  for (const item of limitRanges) {
    if (item.type !== 'Container') continue;
    // A stored LimitRange has these filled in already; one in a file does not.
    const defaults = fill(item.default, item.max);
    limits = fill(limits, defaults);
    requests = fill(requests, fill(fill(item.defaultRequest, defaults), item.min));
  }
  return limits === written?.limits && requests === written?.requests ? written : { ...written, limits, requests };
}

/** What the API server fills in when a template becomes a Pod, before any webhook sees it. */
export function withCreationDefaults<Pod extends PodTemplate>(pod: Pod, limitRanges: readonly LimitRangeItem[]): Pod {
  const draft = new Draft(pod);
  for (const { container, type, field } of viewPod(pod, true).containers) {
    if (type === 'ephemeral') continue;
    const resources = createdResources(container.resources, limitRanges);
    if (resources !== container.resources) draft.apply({ field: [...field, 'resources'], value: resources });
    if (pod.spec?.hostNetwork && container.ports) {
      const ports = container.ports.map((port) => ({ ...port, hostPort: port.hostPort || port.containerPort }));
      draft.apply({ field: [...field, 'ports'], value: ports });
    }
  }
  return draft.root;
}
