import * as z from 'zod';
import { mirroredName, parseImage } from '@gatehouse/kube';
import { PLACEHOLDER_IMAGE } from '../image-checks.ts';
import { defineRule } from '../rule.ts';

function registryOf(prefix: string): string | undefined {
  return parseImage(`${prefix}/a/b`)?.registry;
}

const mirrors = z
  .record(
    z.string(),
    z.string().transform((prefix) => prefix.replace(/\/$/, '')),
  )
  .refine((all) => Object.keys(all).every((host) => registryOf(host) === host), {
    error: 'must have registry hosts as its keys, such as docker.io',
  })
  .refine((all) => Object.values(all).every((prefix) => registryOf(prefix) === prefix.split('/')[0]), {
    error: 'must give each a host or host/prefix, such as mirror.example/hub',
  })
  .refine((all) => Object.values(all).every((prefix) => !Object.hasOwn(all, prefix.split('/')[0]!)), {
    error: 'must not mirror a mirror, since a second pass would then change the image again',
  });

export const imageMirror = defineRule({
  id: 'image-mirror',
  summary: 'Images from the registries in `mirrors` are pulled through their mirror.',
  why: "A public registry's rate limit or outage would otherwise keep Pods from starting.",
  severity: 'low',
  example: {
    options: { mirrors: { 'docker.io': 'mirror.example/hub' } },
    fails: { image: 'nginx:1.27' },
    passes: { image: 'mirror.example/hub/library/nginx:1.27' },
  },
  default:
    "Rewrites the Pod's image, before it is pinned. Image patterns, in rules and exceptions, match it by either name.",
  options: z.strictObject({
    mirrors: mirrors.describe('From a registry host to the host/prefix that stands in for it'),
    default: z.boolean().default(true).describe('Whether the default is applied'),
  }),
  mirrors: (options) => options.mirrors,
  checkImage({ written, field }, report, { options, images, mayDefault }) {
    const reference = written === PLACEHOLDER_IMAGE ? undefined : parseImage(written);
    const value = reference && mirroredName(reference, options.mirrors);
    if (!reference || !value) return;
    const { registry, name } = reference;
    const cause = images.whyUnchangeable();
    report({
      field,
      problem: `is on ${registry}${cause ? `, and ${cause}` : ''}`,
      fix: `write it as ${value}`,
      about: name,
      default: mayDefault && !cause ? [{ field, value }] : undefined,
    });
  },
});
