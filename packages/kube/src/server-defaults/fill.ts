import { isMapping } from '../shape.ts';

export type Fields = Record<string, unknown>;

/** The mappings at a path with dots, through any lists on the way. */
export function mappingsAt(root: unknown, path: string): Fields[] {
  if (!isMapping(root)) return [];
  if (path === '') return [root];
  const dot = path.indexOf('.');
  const child = root[dot < 0 ? path : path.slice(0, dot)];
  const rest = dot < 0 ? '' : path.slice(dot + 1);
  return Array.isArray(child) ? child.flatMap((item) => mappingsAt(item, rest)) : mappingsAt(child, rest);
}

/** Sets the fields that are not set, in each mapping at a path. It changes `root`, which must be a copy. */
export function fill(root: unknown, path: string, defaults: Fields | ((mapping: Fields) => Fields | false)): void {
  for (const mapping of mappingsAt(root, path)) {
    const fields = (typeof defaults === 'function' ? defaults(mapping) : defaults) || {};
    for (const key in fields) {
      const value = fields[key];
      if (value !== undefined) mapping[key] ??= typeof value === 'object' ? JSON.parse(JSON.stringify(value)) : value;
    }
  }
}
