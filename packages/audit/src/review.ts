import * as z from 'zod';
import { applySplices, rewrite, toYaml } from '@gatehouse/manifests';
import { parseAt, readSettingsFile } from '@gatehouse/policy';
import { isMapping, valueAt } from '@gatehouse/kube';
import { isOpen, keyOf, type Entry } from './survey.ts';

const HEADER = `# Mark each finding. gatehouse plan keeps your marks and comments, and adds what is new.
#   defect      the owner must fix it
#   justified   a documented need; give it as { mark: justified, reason: ... }
#   mismatch    the rule does not fit this kind of workload
# An object may also have deploysPerWeek: 2 and pipeline: false.
`;

const markSchema = z.enum(['unreviewed', 'defect', 'justified', 'mismatch']);
const verdictSchema = z.preprocess(
  (verdict) => (isMapping(verdict) ? verdict : { mark: verdict }),
  z.strictObject({ mark: markSchema, reason: z.string().optional() }),
);
const reviewSchema = z.strictObject({
  version: z.literal(1, { error: 'must be 1, the only version that this release reads' }),
  objects: z
    .record(
      z.string(),
      z
        .strictObject({
          deploysPerWeek: z.number().min(0),
          pipeline: z.boolean(),
          findings: z.record(z.string(), verdictSchema),
        })
        .partial(),
    )
    .default({}),
});

export type Mark = z.output<typeof markSchema>;
export type Verdict = z.output<typeof verdictSchema>;
export type Review = z.output<typeof reviewSchema>;

export const NO_REVIEW: Review = { version: 1, objects: {} };

export function readReview(file: string, text: string): Review {
  const settings = readSettingsFile(file, text);
  return parseAt(reviewSchema, settings.value, settings);
}

export function verdictOf(review: Review, entry: Entry, rule: string): Verdict {
  return (valueAt(review.objects[keyOf(entry)], ['findings', rule]) as Verdict | undefined) ?? { mark: 'unreviewed' };
}

export function isLegitimate(mark: Mark): boolean {
  return mark === 'justified' || mark === 'mismatch';
}

/** The review file's text with each new finding added as unreviewed. Nothing is removed, since a finding may return. */
export function updateReview(
  file: string,
  text: string | undefined,
  review: Review,
  entries: readonly Entry[],
): string {
  const additions = entries.flatMap((entry) => {
    const unmarked = entry.findings.filter(
      (finding) => isOpen(finding) && !valueAt(review.objects[keyOf(entry)], ['findings', finding.rule]),
    );
    return unmarked.length > 0
      ? [[keyOf(entry), Object.fromEntries(unmarked.map(({ rule }) => [rule, 'unreviewed']))] as const]
      : [];
  });
  if (text === undefined)
    return (
      HEADER +
      toYaml({
        version: 1,
        objects:
          additions.length > 0
            ? Object.fromEntries(additions.map(([key, findings]) => [key, { findings }]))
            : undefined,
      })
    );
  if (additions.length === 0) return text;
  const { document } = readSettingsFile(file, text);
  const written = document.value as { objects?: Record<string, { findings?: object } | null> };
  const objects = { ...written.objects };
  for (const [key, findings] of additions)
    objects[key] = { ...objects[key], findings: { ...objects[key]?.findings, ...findings } };
  return applySplices(text, rewrite(document, { ...written, objects }));
}
