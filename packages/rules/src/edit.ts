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

function withValue(parent: unknown, field: FieldPath, depth: number, value: unknown): unknown {
  const step = field[depth];
  if (step === undefined) return value;
  if (step === '-' || typeof step === 'number') {
    const list = [...((parent ?? []) as unknown[])];
    const index = step === '-' ? list.length : step;
    list[index] = withValue(list[index], field, depth + 1, value);
    return list;
  }
  return { ...(parent as Parent), [step]: withValue(valueAt(parent, [step]), field, depth + 1, value) };
}

/** Returns the edited object. Only the path to the field is copied, and `root` stays as it was. */
export function applyEdit<Root>(root: Root, { field, value }: Edit): Root {
  return withValue(root, field, 0, value) as Root;
}

/** `spec.containers[0].image`, or `metadata.labels["a.io/b"]`. */
export function formatPath(field: FieldPath): string {
  let text = '';
  for (const step of field) {
    if (typeof step === 'number') text += `[${step}]`;
    else if (/^[\w-]+$/.test(step)) text += text === '' ? step : `.${step}`;
    else text += `[${JSON.stringify(step)}]`;
  }
  return text;
}
