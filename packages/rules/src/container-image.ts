import { parseImage, type Container, type Edit, type ImageReference, type PodView } from '@gatehouse/kube';
import type { Report } from './rule.ts';

/** The image that Istio's injector replaces. */
export const PLACEHOLDER_IMAGE = 'auto';

/** The tag stays, and an implied one is written out, so that pinning hides nothing from `latest-tag`. */
export function pinned({ image }: Container, { tag }: ImageReference, digest: string): Edit[] {
  return [{ field: ['image'], value: `${image}${tag ? '' : ':latest'}@${digest}` }];
}

/** The image to judge. There is none if it is invalid, which is reported, or a template's placeholder. */
export function imageOf(
  { image }: Container,
  pod: PodView,
  report: Report,
  supersededBy?: string[],
): ImageReference | undefined {
  if (pod.isTemplate && (image === PLACEHOLDER_IMAGE || !image?.trim())) return undefined;
  const reference = parseImage(image ?? '');
  if (!reference) {
    report({
      field: ['image'],
      problem: 'is not a valid image reference',
      fix: 'write it as registry/name:tag',
      supersededBy,
    });
  }
  return reference;
}
