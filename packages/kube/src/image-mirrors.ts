import { parseImage, type ImageReference } from './image-reference.ts';

/** From a registry's host to the `host/prefix` that Pods pull its images from. */
export type Mirrors = Readonly<Record<string, string>>;

function rename(name: string, { tag, digest }: ImageReference): string {
  return `${name}${tag ? `:${tag}` : ''}${digest ? `@${digest}` : ''}`;
}

/** The image's name on its registry's mirror, if that has one. */
export function mirroredName(image: ImageReference, mirrors: Mirrors): string | undefined {
  return Object.hasOwn(mirrors, image.registry)
    ? rename(`${mirrors[image.registry]}/${image.repository}`, image)
    : undefined;
}

/** Gives an image on a mirror its original name as an alias, so that what a policy says of the original still holds. */
export function withOriginalName(image: ImageReference, mirrors: Mirrors): ImageReference {
  const aliases = Object.entries(mirrors).flatMap(([registry, prefix]) =>
    image.name.startsWith(`${prefix}/`)
      ? (parseImage(rename(registry + image.name.slice(prefix.length), image)) ?? [])
      : [],
  );
  return aliases.length > 0 ? { ...image, aliases } : image;
}

/** Gives an image both of its names, whichever it is written by. */
export function withBothNames(image: ImageReference, mirrors: Mirrors): ImageReference {
  const mirrored = mirroredName(image, mirrors);
  const alias = mirrored && parseImage(mirrored);
  return alias ? { ...image, aliases: [alias] } : withOriginalName(image, mirrors);
}
