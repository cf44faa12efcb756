import { coversResource } from '@gatehouse/kube';
import type { Rule } from './rule.ts';

export function kindsOf(rule: Rule, options: unknown): readonly string[] {
  return (options as { kinds?: string[] } | undefined)?.kinds ?? rule.kinds ?? [];
}

/** Whether a rule's `kinds` include this `group/Kind`. */
export function coversKind(kinds: readonly string[], groupKind: string): boolean {
  return kinds.some(
    (kind) => kind === '*' || kind === groupKind || groupKind.endsWith(`/${kind}`) || coversResource(kind, groupKind),
  );
}
