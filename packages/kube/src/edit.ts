import { memoize } from './memo.ts';

export type FieldPath = readonly (string | number)[];

/** Sets a field, making its missing parents. A last step of `-` appends to a list. */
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
    let parent = (this.root = this.copyOf(this.root)) as Parent;
    let depth = 0;
    for (; depth < field.length - 1; depth++) {
      const step = field[depth]!;
      if (!Object.hasOwn(parent, step) || parent[step] == null) break;
      parent = parent[step] = this.copyOf(parent[step]) as Parent;
    }
    let step = field[depth]!;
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
