import type { FieldPath } from '@gatehouse/kube';

/** A field of a policy that cannot be run. The loader knows its file, and adds the line. */
export class UnusableField extends Error {
  readonly code = 'unusable-field';
  readonly field: FieldPath;
  /** For an expression: its text from the fault onwards. */
  readonly excerpt: string | undefined;

  constructor(field: FieldPath, problem: string, options?: ErrorOptions & { excerpt?: string }) {
    super(problem, options);
    this.field = field;
    this.excerpt = options?.excerpt;
  }
}
