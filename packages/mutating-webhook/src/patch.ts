// Under native ESM this package has only a default export.
import jsonPatch, { type Operation } from 'fast-json-patch';
import { valueAt, type Edit } from '@gatehouse/rules';

function segment(step: string | number): string {
  return `/${typeof step === 'number' ? step : jsonPatch.escapePathComponent(step)}`;
}

/**
 * Turns edits into a patch that adds leaves and nothing else, so fields that we do not know, and numbers that
 * JavaScript cannot hold, are never written back. An undefined value removes its field.
 */
export function toPatch(object: unknown, edits: readonly Edit[]): Operation[] {
  const operations: Operation[] = [];
  const added = new Map<string, unknown>();
  for (const { field, value } of edits) {
    let parent = object;
    let path = '';
    for (let depth = 1; depth < field.length; depth++) {
      path += segment(field[depth - 1]!);
      parent = added.get(path) ?? valueAt(parent, [field[depth - 1]!]);
      if (parent != null) continue;
      parent = field[depth] === '-' || typeof field[depth] === 'number' ? [] : {};
      added.set(path, parent);
      operations.push({ op: 'add', path, value: parent });
    }
    const step = field.at(-1)!;
    if (step === '-') {
      // A later edit may reach into this item by its index.
      let index = (parent as unknown[]).length;
      while (added.has(`${path}/${index}`)) index++;
      added.set(`${path}/${index}`, value);
    }
    path += segment(step);
    if (value === undefined) operations.push({ op: 'remove', path });
    // Adding at a list's index would insert.
    else
      operations.push({
        op: typeof step === 'number' && valueAt(parent, [step]) !== undefined ? 'replace' : 'add',
        path,
        value,
      });
    if (typeof value === 'object') added.set(path, value);
  }
  return operations;
}
