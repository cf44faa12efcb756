// What the image rules share.
import { parseImage, type Edit, type ImageReference, type ImageView, type PodView } from '@gatehouse/kube';
import type { Report } from './rule.ts';

/** The image that Istio's injector replaces. */
export const PLACEHOLDER_IMAGE = 'auto';

/** The tag stays, and an implied one is written out, so that pinning hides nothing from `latest-tag`. */
export function pinned({ written, field }: ImageView, { tag }: ImageReference, digest: string): Edit[] {
  return [{ field, value: `${written}${tag ? '' : ':latest'}@${digest}` }];
}

/** The reference to judge. There is none if the image is invalid, which is reported, or is a template's placeholder. */
export function referenceOf(
  { written, field, container }: ImageView,
  pod: PodView,
  report: Report,
  supersededBy?: string[],
): ImageReference | undefined {
  if (pod.isTemplate && ((container && written === PLACEHOLDER_IMAGE) || written.trim() === '')) return undefined;
  const reference = parseImage(written);
  if (!reference)
    report({
      field,
      problem: 'is not a valid image reference',
      fix: 'write it as registry/name:tag',
      about: 'invalid',
      supersededBy,
    });
  return reference;
}
