import { isDeepStrictEqual } from 'node:util';
import { Draft, holderOf, imagesOf, valueAt, viewPod, type Edit, type KubeObject } from '@gatehouse/kube';
import { applyDefaults, type Facts, type Finding } from '@gatehouse/policy';

/**
 * The defaults for an update of a Pod, most of whose spec cannot change. A new image gets those for its own field. Any
 * other default applies only if it puts back what the Pod has, which applying its manifest again would take away.
 */
export function defaultsForPodUpdate(
  pod: KubeObject,
  old: KubeObject,
  newImages: ReadonlySet<string>,
  facts: Facts,
): Finding[] {
  const { enforced } = facts.rules;
  // The image of a volume cannot change, so one that differs has lost its digest and needs it back.
  const volumes = imagesOf(viewPod(pod, false)).filter((image) => image.volume !== undefined && !facts.hadImage(image));
  const toPin = new Set([...newImages, ...volumes.map(holderOf)]);
  const local = applyDefaults(
    enforced.filter(({ rule }) => !rule.needsRegistry),
    { object: pod, part: 'whole' },
    facts,
  );
  const pinned = applyDefaults(
    enforced.filter(({ rule }) => rule.needsRegistry),
    { object: local.object, part: toPin },
    facts,
  );

  const isAllowed = ({ container = '' }: Finding, { field }: Edit): boolean => {
    if (newImages.has(container) && field.length === 4 && field[3] === 'image') return true;
    const before = valueAt(old, field);
    return field[0] === 'spec' && before !== undefined && isDeepStrictEqual(valueAt(pinned.object, field), before);
  };
  // An edit that is left out may have made the parent of one that is kept.
  const draft = new Draft(pod);
  return [...local.findings, ...pinned.findings]
    .filter((finding) => finding.edits!.every((edit) => isAllowed(finding, edit)))
    .map((finding) => ({ ...finding, edits: finding.edits!.map((edit) => draft.apply(edit)) }));
}
