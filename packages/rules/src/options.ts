// Schemas that several rules use for their options.
import * as z from 'zod';
import { amountOf, compileGlobs, compileImagePattern, type ImageMatcher, type Matcher } from '@gatehouse/kube';
import type { RuleRequest } from './rule.ts';

/** The options of a rule whose default is only on or off. */
export function defaultSwitch(on: boolean): z.ZodType<{ default: boolean }> {
  return z.strictObject({ default: z.boolean().default(on).describe('Whether the default is applied') });
}

export const quantities = z.record(
  z.string(),
  z
    .union([z.string(), z.number()])
    .refine((quantity) => amountOf(quantity) > 0n, { error: 'must be a quantity above zero, such as 512Mi or 100m' })
    .transform(String),
);

export interface ImagePatterns {
  written: string[];
  matches: ImageMatcher;
}

export const imagePattern = z.string().refine((pattern) => /^\S+$/.test(pattern) && !pattern.includes('://'), {
  error: 'must be an image pattern such as ghcr.io/acme/*',
});

export const imagePatterns = z
  .array(imagePattern)
  .min(1)
  .transform((written): ImagePatterns => {
    const matchers = written.map(compileImagePattern);
    return { written, matches: (image, ownsTag) => matchers.some((matches) => matches(image, ownsTag)) };
  });

/** A list in which `*` is a wildcard. */
export function globs(description: string): z.ZodType<Matcher> {
  return z.array(z.string()).default([]).describe(`${description}; * is a wildcard`).transform(compileGlobs);
}

/** The groups whose members a rule lets through. */
export const groups = z.array(z.string().min(1));

export function isMember({ groups: own }: RuleRequest, allowed: readonly string[]): boolean {
  return allowed.some((group) => own.includes(group));
}
