import { closest, distance } from 'fastest-levenshtein';
import type * as z from 'zod';
import { formatPath, valueAt, type FieldPath } from '@gatehouse/kube';

/** A file that cannot be used. Each line of the message is `file:line:column: problem`. */
export class PolicyError extends Error {
  readonly code = 'invalid-policy';
}

/** Something that can say where a field was written. */
export interface Origin {
  where(field: FieldPath): string;
}

export function suggest(written: string, known: readonly string[]): string {
  const guess = known.length > 0 ? closest(written, known) : undefined;
  if (guess && distance(written, guess) <= Math.max(2, written.length / 2)) return `; did you mean ${guess}?`;
  return known.length > 0 && known.length <= 12 ? `; expected one of ${known.join(', ')}` : '';
}

/** The known word that this one is a slip of. It is stricter than `suggest`, for words that may well be unknown. */
export function findMisspelt(written: string, known: readonly string[]): string | undefined {
  if (written.length < 6 || known.includes(written)) return undefined;
  return known.find((word) => distance(written, word) <= (written.length < 12 ? 1 : 2));
}

export function problemAt(origin: Origin, field: FieldPath, problem: string): string {
  return `${origin.where(field)}: ${field.length > 0 ? `${formatPath(field)}: ` : ''}${problem}`;
}

function describe(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as z.ZodObject).shape);
    return issue.keys.map((key) => `unknown key${suggest(key, known)}`).join('\n');
  }
  if (issue.input === undefined) return 'is required';
  if (issue.code === 'invalid_value')
    return `must be one of ${issue.values.filter((value) => value !== false).join(', ')}`;
  if (issue.code !== 'invalid_type') return undefined;
  const names: Record<string, string> = {
    array: 'a list',
    object: 'a mapping',
    record: 'a mapping',
    boolean: 'true or false',
    string: 'a string (quote it)',
  };
  return `must be ${names[issue.expected] ?? `a ${issue.expected}`}`;
}

/** Parses the value found at `base`, or throws every problem with its line. */
export function parseAt<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  origin: Origin,
  base: FieldPath = [],
): Output {
  const result = schema.safeParse(value, { error: describe, jitless: true });
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue) => {
    const path = issue.path as FieldPath;
    if (issue.code === 'unrecognized_keys') {
      // `describe` gives one line for each key.
      const messages = issue.message.split('\n');
      return issue.keys.map((key, index) =>
        problemAt(origin, [...base, ...path, key], messages[index] ?? 'unknown key'),
      );
    }
    const missing = path.length > 0 && issue.code !== 'custom' && valueAt(value, path) === undefined;
    return problemAt(
      origin,
      [...base, ...path],
      missing && issue.code !== 'invalid_value' ? 'is required' : issue.message,
    );
  });
  throw new PolicyError(problems.join('\n'));
}
