import {
  groupKind,
  imagesOf,
  valueAt,
  viewPod,
  type FieldPath,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';
import { placeholderIn } from '@gatehouse/manifests';
import { requireShape, ShapeError, suggest, type Policy } from '@gatehouse/policy';

/** Where a built-in kind must have containers. A custom kind may get them elsewhere, and a revision may hold anything. */
function requiredContainers(object: KubeObject, policy: Policy): FieldPath | undefined {
  const kind = groupKind(object);
  const podField = policy.templatePaths.get(kind);
  if (!podField || kind.includes('.') || object.kind === 'ControllerRevision') return undefined;
  return [...podField, 'spec', 'containers'];
}

export function shapeErrorIn(object: KubeObject, policy: Policy): ShapeError | undefined {
  try {
    requireShape(policy, object);
    const field = requiredContainers(object, policy);
    // With `containers` mistyped, every rule about a container would pass.
    return field && valueAt(object, [...field, 0]) == null ? new ShapeError(field, 'is missing or empty') : undefined;
  } catch (error) {
    if (error instanceof ShapeError) return error;
    throw error;
  }
}

/** A workload whose kind or group is mistyped would otherwise pass, as a kind that no rule knows. */
export function misspellingIn({ apiVersion, kind }: KubeObject, policy: Policy): ShapeError | undefined {
  if (!/^[A-Za-z][A-Za-z\d-]*$/.test(kind)) return new ShapeError(['kind'], 'must be one word, such as Deployment');
  if (apiVersion.includes('.')) return undefined;
  const known = [...policy.templatePaths.keys()].map((name) => name.replace(/^\//, ''));
  const meant = known.find(
    (name) => !name.includes('.') && `/${name}`.toLowerCase().endsWith(`/${kind.toLowerCase()}`),
  );
  // These two groups have nothing but workloads.
  if (!meant && !/^(apps|batch)\//.test(apiVersion)) return undefined;
  return new ShapeError(
    ['kind'],
    `${kind} is not in ${apiVersion}${meant ? `; did you mean ${meant}?` : suggest(groupKind({ apiVersion, kind }), known)}`,
  );
}

/** Says so if the value at a field is yet to be filled in. */
export function unfilledAt(object: KubeObject, field: FieldPath): ShapeError | undefined {
  const placeholder = placeholderIn(valueAt(object, field));
  return placeholder ? new ShapeError(field, `has ${placeholder}`) : undefined;
}

/**
 * The placeholders in the fields that a verdict rests on and that can never really hold one: the namespace, the team
 * label and the images. In a command or a variable, `${NAME}` may well be meant for a shell.
 */
export function unfilledIn(object: KubeObject, policy: Policy): ShapeError[] {
  const team = ['metadata', 'labels', policy.teams.label];
  const fields: FieldPath[] = [['metadata', 'namespace'], team];
  const podField = policy.templatePaths.get(groupKind(object));
  const pod = podField && (valueAt(object, podField) as PodTemplate | undefined);
  if (pod) {
    if (podField.length > 0) fields.push([...podField, ...team]);
    for (const { field } of imagesOf(viewPod(pod, true))) fields.push([...podField, ...field]);
  }
  return fields.flatMap((field) => unfilledAt(object, field) ?? []);
}

/** The API server takes no workload without a selector, or with a container that has no image, so it must be a patch. */
export function looksLikePatch(object: KubeObject, policy: Policy): boolean {
  const field = requiredContainers(object, policy);
  if (!field) return false;
  if (groupKind(object).startsWith('apps/') && valueAt(object, ['spec', 'selector']) == null) return true;
  const containers = valueAt(object, field);
  return !Array.isArray(containers) || containers.some((container) => valueAt(container, ['image']) == null);
}
