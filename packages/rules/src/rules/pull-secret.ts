import * as z from 'zod';
import { imagesOf, parseImage } from '@gatehouse/kube';
import { imagePatterns } from '../options.ts';
import { defineRule } from '../rule.ts';

export const pullSecret = defineRule({
  id: 'pull-secret',
  summary: 'Pods have the pull secret in `name`, which must exist in their namespace.',
  why: 'Otherwise each team has to add it to every workload or ServiceAccount.',
  severity: 'low',
  example: {
    options: { name: 'registry' },
    fails: { spec: {} },
    passes: { spec: { imagePullSecrets: [{ name: 'registry' }] } },
  },
  default: 'Adds it after any that the Pod has. Tags are then looked up with it too.',
  options: z.strictObject({
    name: z
      .string()
      .regex(/^[a-z\d]([a-z\d.-]*[a-z\d])?$/, { error: "must be a Secret's name" })
      .describe("The Secret's name"),
    images: imagePatterns.optional().describe('Only Pods with such an image. Unless set: every Pod'),
    default: z.boolean().default(true).describe('Whether the default is applied'),
  }),
  checkPod(pod, report, { options: { name, images, default: adds } }) {
    if (pod.spec.imagePullSecrets?.some((secret) => secret.name === name)) return;
    const references = images && imagesOf(pod).flatMap(({ written }) => parseImage(written) ?? []);
    if (references && !references.some((reference) => images.matches(reference))) return;
    const field = ['spec', 'imagePullSecrets'];
    report({
      field,
      problem: `lacks ${name}`,
      fix: 'add it',
      default: adds ? [{ field: [...field, '-'], value: { name } }] : undefined,
    });
  },
});
