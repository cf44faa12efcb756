import { DIGESTS_ANNOTATION, type Outline } from '@gatehouse/cluster/facts';
import { holderOf, imagesOf, isDigest, parseImage, viewPod, type ImageView, type KubeObject } from '@gatehouse/kube';

/** The digest that was chosen earlier for an image, if one was. */
export type ChosenDigests = (image: ImageView) => string | undefined;

/** The digests that a revision records. Whatever is malformed is left out, to be pinned for each Pod. */
export function recordedDigests(revision: KubeObject | undefined): Map<string, string> {
  try {
    const entries = Object.entries(JSON.parse(revision?.metadata?.annotations?.[DIGESTS_ANNOTATION] ?? '{}') as object);
    return new Map(
      entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string' && isDigest(entry[1])),
    );
  } catch {
    return new Map();
  }
}

/** A mirror changes the host and may put more before the name, but keeps the end of the name and the tag. */
function isMirrorOf(written: string, original: string): boolean {
  const [mirror, source] = [parseImage(written), parseImage(original)];
  if (!mirror || !source) return false;
  return (
    (mirror.tag ?? 'latest') === (source.tag ?? 'latest') &&
    mirror.repository.endsWith(source.repository.split('/').at(-1)!)
  );
}

/** Another webhook may have pointed a Pod's image at a mirror, so an image is also found by its container. */
export function digestsOfRevision(revision: Outline): ChosenDigests {
  const recorded = recordedDigests(revision);
  return (image) => {
    const original = revision.images?.get(holderOf(image));
    return (
      recorded.get(image.written) ??
      (original && isMirrorOf(image.written, original) ? recorded.get(original) : undefined)
    );
  };
}

/** Applying a Pod's manifest again sends its tags again, and must not restart it on other digests. */
export function digestsOfPod(pod: KubeObject): ChosenDigests {
  const running = new Map(imagesOf(viewPod(pod, false)).map((image) => [holderOf(image), parseImage(image.written)]));
  return (image) => {
    const [now, before] = [parseImage(image.written), running.get(holderOf(image))];
    if (!now || !before || (now.tag ?? 'latest') !== before.tag) return undefined;
    // A webhook that runs after this one may have put the whole name under a mirror's, and is about to do so again.
    return now.name === before.name || before.repository.endsWith(`/${now.repository}`) ? before.digest : undefined;
  };
}
