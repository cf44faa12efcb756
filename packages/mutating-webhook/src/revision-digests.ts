import type { Review } from '@gatehouse/admission';
import { DIGESTS_ANNOTATION, type Cached } from '@gatehouse/cluster/facts';
import { after, recordedDigests, REVISION_KINDS, type Engine } from '@gatehouse/engine';
import {
  groupKind,
  templatePaths,
  valueAt,
  viewPod,
  type Edit,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';

const FIELD = ['metadata', 'annotations', DIGESTS_ANNOTATION];

function imagesOf(revision: KubeObject): string[] {
  const template = valueAt(revision, templatePaths.get(groupKind(revision))!) as PodTemplate | undefined;
  return viewPod(template ?? {}, true).containers.map(({ container }) => container.image ?? '');
}

function wantedDigests(engine: Engine, review: Review): Cached<string | undefined> {
  const { object, oldObject } = review;
  const format = (digests: [string, string][]): string | undefined =>
    digests.length > 0 ? JSON.stringify(Object.fromEntries(digests.sort())) : undefined;
  if (!oldObject) return after(engine.resolveRevision(review, new Map()), (found) => format([...found]));
  const images = imagesOf(object);
  if (images.join(' ') === imagesOf(oldObject).join(' ')) return valueAt(oldObject, FIELD) as string | undefined;
  const kept = [...recordedDigests(oldObject)].filter(([image]) => images.includes(image));
  return after(engine.resolveRevision(review, new Map(kept)), (found) => format([...kept, ...found]));
}

/**
 * Records a revision's digests on its own metadata, where its Pods find them. Whatever the requester wrote there is
 * replaced. `rollout undo` copies the annotation to the Deployment, whose controller would then copy it back for ever.
 */
export function recordDigests(engine: Engine, review: Review): Cached<Edit[]> {
  const { object, operation, subResource } = review;
  const kind = groupKind(object);
  if (
    (operation !== 'CREATE' && operation !== 'UPDATE') ||
    subResource ||
    (kind !== 'apps/Deployment' && !REVISION_KINDS.has(kind))
  )
    return [];
  const set = (value: string | undefined): Edit[] =>
    value === (valueAt(object, FIELD) ?? undefined) ? [] : [{ field: FIELD, value }];
  if (kind === 'apps/Deployment') return set(undefined);
  // A revision is never refused here. With no annotation, its Pods are pinned one by one.
  const unrecorded = (): Edit[] => set(undefined);
  try {
    const wanted = wantedDigests(engine, review);
    return wanted instanceof Promise ? wanted.then(set, unrecorded) : set(wanted);
  } catch {
    return unrecorded();
  }
}
