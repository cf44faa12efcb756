import * as z from 'zod';
import { isDigest, OPERATIONS, parseImage } from '@gatehouse/kube';

const text = z.string().min(1);
const mapping = z.record(z.string(), z.unknown());
/** An object, or the path of a manifest from the file of cases. */
const manifest = z.union([text, mapping], { error: 'must be a Kubernetes object, or the path of a manifest' });

const expectedFinding = z.preprocess(
  (finding) => (typeof finding === 'string' ? { rule: finding } : finding),
  z.strictObject({
    rule: text,
    outcome: z.enum(['deny', 'warn', 'audit', 'excepted', 'defaulted']).default('deny'),
    container: text.optional(),
    about: z.coerce.string().optional(),
  }),
);

const image = z.strictObject({
  digest: z
    .string()
    .refine(isDigest, { error: 'must be a digest, such as sha256: and 64 hexadecimal digits' })
    .optional(),
  signed: z.boolean().optional(),
  missing: z.boolean().optional(),
});

/** What the whole file and each case can both give. */
const setting = {
  only: z.array(text).min(1).optional(),
  cluster: z.array(manifest).default([]),
  images: z
    .record(z.string(), image)
    .refine((all) => Object.keys(all).every(parseImage), { error: 'must have image names as its keys' })
    .default({}),
};

const caseSchema = z.strictObject({
  name: text,
  object: manifest,
  oldObject: manifest.optional(),
  injected: z.array(text).optional(),
  request: z
    .strictObject({
      operation: z.enum(OPERATIONS).optional(),
      subResource: z.string().default(''),
      user: text.default('developer'),
      groups: z
        .array(text)
        .default([])
        .transform((groups) => [...groups, 'system:authenticated']),
      options: mapping.default({}),
    })
    .prefault({}),
  ...setting,
  expect: z
    .strictObject({
      allowed: z.boolean().optional(),
      findings: z.array(expectedFinding).optional(),
      patch: z
        .array(z.strictObject({ op: z.enum(['add', 'replace', 'remove']), path: text, value: z.unknown().optional() }))
        .optional(),
      object: mapping.refine((fields) => Object.keys(fields).length > 0, { error: 'needs a field' }).optional(),
    })
    .refine((expected) => Object.keys(expected).length > 0, {
      error: 'needs allowed, findings, patch or object, or the case could never fail',
    }),
});

export const caseFileSchema = z.strictObject({ ...setting, cases: z.array(caseSchema).min(1) });

export type WrittenCase = z.output<typeof caseSchema>;
export type ExpectedFinding = z.output<typeof expectedFinding>;
