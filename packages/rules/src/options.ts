// Schemas that several rules use for their options.
import * as z from 'zod';
import { amountOf, compileImagePattern, type ImageMatcher } from '@gatehouse/kube';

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
