import * as z from 'zod';
import { applySplices, rewrite, toYaml } from '@gatehouse/manifests';
import { parseAt, PolicyError, readSettingsFile, suggest } from '@gatehouse/policy';
import { compileGlobs, isMapping, valueAt } from '@gatehouse/kube';
import { isOpen, keyOf, type Entry } from './survey.ts';

const HEADER = `# Mark each finding. gatehouse plan keeps your marks and comments, and adds what is new.
#   defect      the owner must fix it
#   justified   a documented need; give it as { mark: justified, reason: ... }
#   mismatch    the rule does not fit this kind of workload
# An object may also have deploysPerWeek: 2 and pipeline: false.
# To mark many at once, add a list such as:
#   marks: [{ rules: [health-probe], namespaces: [batch-*], teams: [data], mark: mismatch }]
`;

const markSchema = z.enum(['unreviewed', 'defect', 'justified', 'mismatch']);
const verdictSchema = z.preprocess(
  (verdict) => (isMapping(verdict) ? verdict : { mark: verdict }),
  z.strictObject({ mark: markSchema, reason: z.string().optional() }),
);
const patterns = z.array(z.string().min(1)).min(1).optional();
const bulkMarkSchema = z
  .strictObject({
    rules: patterns,
    namespaces: patterns,
    teams: patterns,
    mark: markSchema,
    reason: z.string().optional(),
  })
  .refine(({ rules, namespaces, teams }) => rules ?? namespaces ?? teams, {
    error: 'needs rules, namespaces or teams',
  });
const reviewSchema = z.strictObject({
  version: z.literal(1, { error: 'must be 1, the only version that this release reads' }),
  marks: z.array(bulkMarkSchema).optional(),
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

/** With the ids of the policy's rules, it refuses a mark in bulk for a rule that does not exist. */
export function readReview(file: string, text: string, ruleIds?: readonly string[]): Review {
  const settings = readSettingsFile(file, text);
  const review = parseAt(reviewSchema, settings.value, settings);
  for (const [index, { rules = [] }] of review.marks?.entries() ?? []) {
    const unknown = ruleIds && rules.find((rule) => !ruleIds.some(compileGlobs([rule])));
    if (unknown)
      throw new PolicyError(
        `${settings.where(['marks', index, 'rules'])}: unknown rule ${unknown}${suggest(unknown, [...ruleIds])}`,
      );
  }
  return review;
}

/** A sentence for each team in `marks` that has no object, and so may be misspelt. */
export function describeUnknownTeams({ marks = [] }: Review, entries: readonly Entry[]): string[] {
  const teams = [...new Set(entries.map(({ team }) => team))];
  return marks.flatMap(({ teams: patterns = [] }, index) =>
    patterns
      .filter((pattern) => !teams.some(compileGlobs([pattern])))
      .map((pattern) => `marks[${index}].teams: no object belongs to the team ${pattern}${suggest(pattern, teams)}`),
  );
}

/** The mark that was given to this very object, if any. */
export function ownVerdictOf(review: Review, entry: Entry, rule: string): Verdict | undefined {
  const verdict = valueAt(review.objects[keyOf(entry)], ['findings', rule]) as Verdict | undefined;
  return verdict?.mark === 'unreviewed' ? undefined : verdict;
}

/** The object's own mark, else the last of the marks in bulk that fits. */
export function verdictOf(review: Review, entry: Entry, rule: string): Verdict {
  const fits = (globs: string[] | undefined, text: string): boolean => !globs || compileGlobs(globs)(text);
  const { mark, reason } = ownVerdictOf(review, entry, rule) ??
    review.marks?.findLast(
      ({ rules, namespaces, teams }) =>
        fits(rules, rule) && fits(namespaces, entry.namespace) && fits(teams, entry.team),
    ) ?? { mark: 'unreviewed' };
  return { mark, reason };
}

export function isLegitimate(mark: Mark): boolean {
  return mark === 'justified' || mark === 'mismatch';
}

/** One mark for objects that share a row. A defect outweighs a need, and a need takes any or all of them to say so. */
export function joinVerdicts(verdicts: readonly Verdict[], needs: 'any' | 'all'): Verdict {
  const legitimate = verdicts.filter(({ mark }) => isLegitimate(mark));
  const agreed = needs === 'any' || legitimate.length === verdicts.length ? legitimate[0] : undefined;
  return verdicts.find(({ mark }) => mark === 'defect') ?? agreed ?? { mark: 'unreviewed' };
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
      (finding) =>
        isOpen(finding) &&
        !valueAt(review.objects[keyOf(entry)], ['findings', finding.rule]) &&
        verdictOf(review, entry, finding.rule).mark === 'unreviewed',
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
