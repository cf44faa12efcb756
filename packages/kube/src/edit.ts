import { memoize } from './memo.ts';

export type FieldPath = readonly (string | number)[];

/** Sets a field, making its missing parents. A last step of `-` appends to a list, and an undefined value removes the field. */
export interface Edit {
  field: FieldPath;
  value: unknown;
}

type Parent = Record<string | number, unknown>;

export function valueAt(root: unknown, field: FieldPath): unknown {
  let value = root;
  for (const step of field) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, step)) return undefined;
    value = (value as Parent)[step];
  }
  return value;
}

function nest(steps: FieldPath, value: unknown): unknown {
  return steps.reduceRight(
    (inner, step) => (step === '-' || typeof step === 'number' ? [inner] : { [step]: inner }),
    value,
  );
}

/** An object under edit. The original stays as it was, and each part on the way to a change is copied once. */
export class Draft<Root> {
  root: Root;
  private copies: Set<unknown> | undefined;

  constructor(root: Root) {
    this.root = root;
  }

  /** Applies an edit, and restates it as a patch needs it: its parent exists, and it ends in an index only to replace. */
  apply(edit: Edit): Edit {
    const { field } = edit;
    if (edit.value === undefined && valueAt(this.root, field) === undefined) return edit;
    let parent = (this.root = this.copyOf(this.root)) as Parent;
    let depth = 0;
    for (; depth < field.length - 1; depth++) {
      const step = field[depth]!;
      if (!Object.hasOwn(parent, step) || parent[step] == null) break;
      parent = parent[step] = this.copyOf(parent[step]) as Parent;
    }
    let step = field[depth]!;
    if (edit.value === undefined) {
      if (Array.isArray(parent)) parent.splice(Number(step), 1);
      else delete parent[step];
      return edit;
    }
    const value = depth === field.length - 1 ? edit.value : nest(field.slice(depth + 1), edit.value);
    if (step === '__proto__') throw new Error('__proto__ cannot be set');
    if (Array.isArray(parent) && !Object.hasOwn(parent, step)) step = '-';
    parent[step === '-' && Array.isArray(parent) ? parent.length : step] = value;
    return value === edit.value && step === field[depth] ? edit : { field: [...field.slice(0, depth), step], value };
  }

  private copyOf<Part>(part: Part): Part {
    if (this.copies?.has(part)) return part;
    const copy = Array.isArray(part) ? part.slice() : { ...part };
    (this.copies ??= new Set()).add(copy);
    return copy as Part;
  }
}

/**
 * Restates edits that were all written for one object, so that they can be applied one after another. Removing a list's
 * item moves the items after it. An edit that has nothing left to do becomes undefined.
 */
export function inSequence(root: unknown, edits: readonly Edit[]): (Edit | undefined)[] {
  // For each list or mapping, the steps that have been removed from it.
  const removed = new Map<string, Set<string | number>>();
  return edits.map((edit) => {
    const removes = edit.value === undefined;
    if (removes && valueAt(root, edit.field) === undefined) return undefined;
    if (removed.size === 0 && !removes) return edit;
    const field = [...edit.field];
    let parent = '';
    for (const [depth, step] of edit.field.entries()) {
      parent = JSON.stringify(edit.field.slice(0, depth));
      const gone = removed.get(parent);
      if (gone?.has(step) && (removes || typeof step === 'number')) return undefined;
      if (gone && typeof step === 'number')
        field[depth] = step - [...gone].filter((index) => Number(index) < step).length;
    }
    if (removes) removed.set(parent, (removed.get(parent) ?? new Set()).add(edit.field.at(-1)!));
    return { field, value: edit.value };
  });
}

export function applyEdit<Root>(root: Root, edit: Edit): Root {
  const draft = new Draft(root);
  draft.apply(edit);
  return draft.root;
}

const formatKey = memoize((key) => (/^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`));

/** `spec.containers[0].image`, or `metadata.labels["a.io/b"]`. */
export function formatPath(field: FieldPath): string {
  let text = '';
  for (const step of field) {
    const part = typeof step === 'number' ? `[${step}]` : formatKey(step);
    text += text === '' && part.startsWith('.') ? step : part;
  }
  return text;
}
