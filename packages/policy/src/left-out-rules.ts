import * as z from 'zod';
import type { Rule } from '@gatehouse/rules';
import { ruleOfEntry } from './exceptions/known.ts';
import type { PolicyFile } from './schema.ts';

/** For a policy whose plugins are not run: a rule that is never active, for each name that only a plugin can define. */
export function leftOutRules(content: PolicyFile, known: readonly Rule[]): Rule[] {
  if (!content.plugins?.length) return [];
  const named = new Set([
    ...[content, ...content.overrides!].flatMap(({ rules }) => Object.keys(rules ?? {})),
    ...content.exceptions!.flatMap(
      ({ rules, findings = {} }) => rules ?? Object.values(findings).flat().map(ruleOfEntry),
    ),
  ]);
  return [...named]
    .filter((id) => id !== '*' && !known.some((rule) => rule.id === id))
    .map((id) => ({
      id,
      summary: 'A rule of a plugin that was not run.',
      why: '',
      options: z.looseObject({}),
      isIdle: () => true,
    }));
}
