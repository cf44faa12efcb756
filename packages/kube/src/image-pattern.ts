import { compileGlob } from './glob.ts';
import { splitImage, type ImageReference } from './image-reference.ts';

export type ImageMatcher = (image: ImageReference) => boolean;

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
  return (image) =>
    registry(image.registry) &&
    repository(image.repository) &&
    tag(image.tag ?? (image.digest ? '' : 'latest')) &&
    digest(image.digest ?? '');
}
