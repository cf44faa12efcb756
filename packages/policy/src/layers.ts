import { dirname, resolve } from 'node:path';
import { isMapping, valueAt, type FieldPath } from '@gatehouse/kube';
import { builtInRules } from '@gatehouse/rules';
import { parseAt, PolicyError, problemAt, type Origin } from './issues.ts';
import { policyFileSchema, type PolicyFile, type RuleSettings } from './schema.ts';
import { readSettingsFile } from './settings-file.ts';

export interface PolicySource {
  file: string;
  text: string;
}

/** One policy file, with the files that it names read in and its plugins' paths made absolute. */
export interface Layer extends Origin {
  content: PolicyFile;
}

type ReadFile = (path: string) => Promise<string>;

export async function readLayer({ file, text }: PolicySource, readFile: ReadFile): Promise<Layer> {
  const settings = readSettingsFile(file, text);
  const content = parseAt(policyFileSchema, settings.value, settings);
  const beside = (path: string): string => resolve(dirname(file), path);
  const read = (path: string, field: FieldPath): Promise<string> =>
    readFile(beside(path)).catch((error: Error) => {
      throw new PolicyError(problemAt(settings, field, error.message));
    });

  async function readRuleFiles(settings: RuleSettings | undefined, base: FieldPath): Promise<void> {
    for (const { id, files = [] } of builtInRules) {
      for (const { list, path, text } of files) {
        const items = settings?.[id]?.[list];
        for (const [index, item] of Array.isArray(items) ? items.entries() : []) {
          // An item that has both the path and the text is left for the rule's schema to refuse.
          if (!isMapping(item) || typeof item[path] !== 'string' || (path !== text && item[text])) continue;
          const content = await read(item[path], [...base, 'rules', id, list, index, path]);
          delete item[path];
          item[text] = content;
        }
      }
    }
  }

  await readRuleFiles(content.rules, []);
  for (const [index, override] of content.overrides?.entries() ?? [])
    await readRuleFiles(override.rules, ['overrides', index]);
  const authorities = content.registries?.certificateAuthorities ?? [];
  for (const [index, entry] of authorities.entries()) {
    if (!entry.includes('-----BEGIN'))
      authorities[index] = await read(entry, ['registries', 'certificateAuthorities', index]);
  }
  if (content.plugins) content.plugins = content.plugins.map(beside);
  if (content.admissionPolicies) content.admissionPolicies = content.admissionPolicies.map(beside);
  return { content, where: locateIn(file, text) };
}

/** A parsed file is many times larger than its text, so a policy that has loaded keeps only the text. */
function locateIn(file: string, text: string): Origin['where'] {
  return (field) => readSettingsFile(file, text).where(field);
}

/** Mappings merge key by key; anything else is replaced. */
export function merge<Value>(earlier: Value, later: Value): Value {
  if (!isMapping(earlier) || !isMapping(later)) return later ?? earlier;
  const keys = new Set([...Object.keys(earlier), ...Object.keys(later)]);
  return Object.fromEntries([...keys].map((key) => [key, merge(earlier[key], later[key])])) as Value;
}

const ADDED_UP = ['exceptions', 'overrides'] as const;

/** Later keys win, and exceptions and overrides add up. `where` finds the file that a merged field came from. */
export function mergeLayers(layers: readonly Layer[]): Layer {
  const contents = layers.map((layer) => layer.content);
  return {
    content: {
      ...contents.reduce(merge),
      exceptions: contents.flatMap((content) => content.exceptions ?? []),
      overrides: contents.flatMap((content) => content.overrides ?? []),
    },
    where(field) {
      const list = ADDED_UP.find((name) => name === field[0]);
      let index = Number(field[1]);
      for (const layer of list ? layers : []) {
        const rows = layer.content[list!]?.length ?? 0;
        if (index < rows) return layer.where([list!, index, ...field.slice(2)]);
        index -= rows;
      }
      for (let depth = field.length; ; depth--) {
        const layer = layers.findLast(({ content }) => valueAt(content, field.slice(0, depth)) !== undefined);
        if (layer) return layer.where(field);
      }
    },
  };
}
