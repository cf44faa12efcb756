import { compileGlob } from './glob.ts';
import { isDigest, splitImage, type ImageReference } from './image-reference.ts';

/**
 * A runtime ignores the tag of `name:tag@digest`, so anyone can put a trusted tag before another digest. Where a pattern
 * depends on such a tag, it asks `ownsTag` whether the digest is really that tag's.
 */
export type ImageMatcher = (image: ImageReference, ownsTag?: () => boolean) => boolean;

const BARE_HOST = /^(?:localhost|[^/:@]*\.[^/:@]*)(?::(?:\d+|\*))?\/?$/;

/** The host is matched apart from the path, or `*.acme.io/*` would let in `other.example/x.acme.io/app`. */
export function compileImagePattern(written: string): ImageMatcher {
  if (written === '*') return () => true;
  const pattern = BARE_HOST.test(written) || written.endsWith('/') ? `${written.replace(/\/$/, '')}/*` : written;
  const anyHost = pattern.startsWith('*/');
  const parts = splitImage(anyHost ? `localhost${pattern.slice(1)}` : pattern);
  const wholeHub = parts.repository === 'library/*' && !pattern.includes('library/');
  const registry = compileGlob(anyHost ? '*' : parts.registry);
  const repository = compileGlob(wholeHub ? '*' : parts.repository);
  const tag = compileGlob(parts.tag ?? '*');
  const digest = compileGlob(parts.digest ?? '*');
  const dependsOnTag = (parts.tag ?? '*') !== '*' && !isDigest(parts.digest ?? '');
  const hasName = (image: ImageReference): boolean => registry(image.registry) && repository(image.repository);
  return (image, ownsTag) =>
    (hasName(image) || image.aliases?.some(hasName) === true) &&
    tag(image.tag ?? (image.digest ? '' : 'latest')) &&
    digest(image.digest ?? '') &&
    (!dependsOnTag || !image.digest || !ownsTag || ownsTag());
}
