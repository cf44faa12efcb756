import * as z from 'zod';
import { compileGlobs, valueAt, type Matcher } from '@gatehouse/kube';
import type { Report, Rule } from './rule.ts';
import { coversKind } from './kinds.ts';

interface RequiredKeys {
  keys: { key: string; patterns: string[]; matches: Matcher }[];
  kinds?: string[];
}

/** What required-labels and required-annotations share. */
export function requiredKeys(
  map: 'labels' | 'annotations',
): Pick<Rule<RequiredKeys>, 'options' | 'kinds' | 'checkObject' | 'checkPod'> {
  function check(checked: object, report: Report, { keys }: RequiredKeys, place = ''): void {
    for (const { key, patterns, matches } of keys) {
      const field = ['metadata', map, key];
      const value = valueAt(checked, field) as string | undefined;
      if (value && matches(value)) continue;
      const fix = patterns.includes('*') ? 'set it' : `set it to ${patterns.join(' or ')}`;
      report({ field, problem: value ? 'does not have an allowed value' : 'is not set', fix, about: place + key });
    }
  }

  return {
    options: z.strictObject({
      keys: z
        .union([z.array(z.string()).min(1), z.record(z.string(), z.union([z.string(), z.array(z.string()).min(1)]))])
        .describe('A list of keys, or a map from key to the patterns for its value, where * is a wildcard')
        .transform((keys) =>
          (Array.isArray(keys) ? keys.map((key) => [key, '*'] as const) : Object.entries(keys)).map(
            ([key, allowed]) => {
              const patterns = [allowed].flat();
              return { key, patterns, matches: compileGlobs(patterns) };
            },
          ),
        ),
      kinds: z.array(z.string()).min(1).optional().describe('Only these kinds. With Pod among them, pod templates too'),
    }),
    kinds: ['*'],
    checkObject(object, report, { options, replacement }) {
      // Nobody can label what a controller makes, so its owner answers for it.
      if (!replacement && !(object.kind === 'Pod' && options.kinds)) check(object, report, options);
    },
    checkPod(pod, report, { options }) {
      if (options.kinds && coversKind(options.kinds, '/Pod')) check(pod, report, options, 'Pod ');
    },
  };
}
