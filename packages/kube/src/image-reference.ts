import { memoize } from './memo.ts';

export interface ImageReference {
  /** Lower case, with its port; `docker.io` when the name has no host. */
  registry: string;
  /** With `library/` for Docker Hub's official images. */
  repository: string;
  /** `registry/repository`: the normalised name that patterns match. */
  name: string;
  tag: string | undefined;
  digest: string | undefined;
  /** Other names of the same image, which patterns match too. */
  aliases?: readonly ImageReference[];
}

const MAX_NAME_LENGTH = 255;
const MAX_REFERENCE_LENGTH = 1024;
const HOST = /^(?:[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*|\[[a-f\d:]+\])(?::\d+)?$/i;
const REPOSITORY = /^[a-z\d]+(?:(?:[._/]|__|-+)[a-z\d]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha384:[a-f\d]{96}|sha512:[a-f\d]{128})$/;

export function isDigest(text: string): boolean {
  return DIGEST.test(text);
}

/** Splits a name as container runtimes do: the first part is a host only if it looks like one. */
function splitImageName(written: string): { registry: string; repository: string } {
  const slash = written.indexOf('/');
  const first = written.slice(0, Math.max(0, slash));
  const hasHost = first === 'localhost' || /[.:A-Z]/.test(first);
  const host = hasHost ? first.toLowerCase() : 'docker.io';
  const registry = host === 'index.docker.io' ? 'docker.io' : host;
  const path = hasHost ? written.slice(slash + 1) : written;
  return { registry, repository: registry === 'docker.io' && !path.includes('/') ? `library/${path}` : path };
}

export function splitImage(image: string): Omit<ImageReference, 'name'> {
  const at = image.indexOf('@');
  const digest = at < 0 ? undefined : image.slice(at + 1);
  const tagged = at < 0 ? image : image.slice(0, at);
  const colon = tagged.lastIndexOf(':');
  const tag = colon > tagged.lastIndexOf('/') ? tagged.slice(colon + 1) : undefined;
  return { ...splitImageName(tag === undefined ? tagged : tagged.slice(0, colon)), tag, digest };
}

function parse(image: string): ImageReference | undefined {
  if (image.length > MAX_REFERENCE_LENGTH) return undefined;
  const { registry, repository, tag, digest } = splitImage(image);
  const valid =
    repository.length <= MAX_NAME_LENGTH &&
    HOST.test(registry) &&
    REPOSITORY.test(repository) &&
    (tag === undefined || TAG.test(tag)) &&
    (digest === undefined || isDigest(digest));
  return valid ? { registry, repository, name: `${registry}/${repository}`, tag, digest } : undefined;
}

/** Parses by the distribution reference grammar; undefined if the text is not a reference. */
export const parseImage: (image: string) => ImageReference | undefined = memoize(parse);
