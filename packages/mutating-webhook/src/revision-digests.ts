import { DIGESTS_ANNOTATION } from '@gatehouse/cluster/facts';
import { REVISION_KINDS, type Case, type Engine, type Request } from '@gatehouse/engine';
import {
  groupKind,
  imagesOf,
  templatePaths,
  valueAt,
  viewPod,
  type Edit,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';

const FIELD = ['metadata', 'annotations', DIGESTS_ANNOTATION];

function imageListOf(revision: KubeObject): string {
  const template = valueAt(revision, templatePaths.get(groupKind(revision))!) as PodTemplate | undefined;
  return imagesOf(viewPod(template ?? {}, true))
    .map(({ written }) => written)
    .join(' ');
}

async function wantedAnnotation(engine: Engine, request: Request, found: Case): Promise<unknown> {
  const { object, oldObject } = request;
  if (oldObject && (found.is === 'skip' || imageListOf(object) === imageListOf(oldObject)))
    return valueAt(oldObject, FIELD);
  if (found.is === 'skip') return undefined;
  // An image that its registry cannot resolve now is left out, and is pinned for each Pod. A fact that the cluster cannot
  // give refuses the revision, which its controller then sends again.
  const digests = await engine.digestsFor(request, found);
  return digests.size > 0 ? JSON.stringify(Object.fromEntries([...digests].sort())) : undefined;
}

/**
 * Records a revision's digests on its own metadata, where its Pods find them. Whatever the requester wrote there is
 * replaced. `rollout undo` copies the annotation to the Deployment, whose controller would then copy it back for ever.
 */
export async function recordDigests(engine: Engine, request: Request, found: Case): Promise<Edit | undefined> {
  const { object, subResource } = request;
  const kind = groupKind(object);
  if (request.operation === 'DELETE' || subResource || (kind !== 'apps/Deployment' && !REVISION_KINDS.has(kind)))
    return undefined;
  const value = kind === 'apps/Deployment' ? undefined : await wantedAnnotation(engine, request, found);
  return value === (valueAt(object, FIELD) ?? undefined) ? undefined : { field: FIELD, value };
}
