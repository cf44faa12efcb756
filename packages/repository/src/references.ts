import { isMapping, type FieldPath } from '@gatehouse/kube';

/** What a kustomization names: a path, an address, or YAML written in place. */
export interface Reference {
  role: 'resource' | 'plugin' | 'patch' | 'data';
  text: string;
  field: FieldPath;
  /** A patch's selector. */
  target?: unknown;
}

/** By key, in lower case, since Kustomize reads keys in any case. */
const ROLES = new Map<string, Reference['role']>([
  ...['resources', 'bases', 'components'].map((key) => [key, 'resource'] as const),
  ...['generators', 'transformers', 'validators'].map((key) => [key, 'plugin'] as const),
  ...['patches', 'patchesstrategicmerge', 'patchesjson6902', 'patch', 'paths'].map((key) => [key, 'patch'] as const),
  ...['crds', 'configurations', 'files', 'envs', 'env', 'valuesfile', 'additionalvaluesfiles', 'targetfilepath'].map(
    (key) => [key, 'data'] as const,
  ),
]);
/** These hold the user's own keys, or paths of fields. */
const NO_PATHS =
  /^(target|targets|source|valuesinline|fields|fieldspecs|metadata|pairs|\w*(labels|annotations|options))$/;
const REMOTE = /^(\w+::|[a-z][a-z\d+]*:\/\/|[\w.-]+@[\w.-]+[:/]|github\.com[:/])/i;

export function isRemote(text: string): boolean {
  return REMOTE.test(text);
}

/** Every reference in a kustomization, or in the configuration of one of Kustomize's built-in plugins. */
export function* referencesIn(
  value: unknown,
  field: FieldPath = [],
  inherited?: Reference['role'],
  target?: unknown,
): Generator<Reference> {
  if (typeof value === 'string') {
    // A generator's file may be given as key=path.
    if (inherited)
      yield { role: inherited, text: inherited === 'data' ? value.replace(/^[\w.-]+=/, '') : value, field, target };
  } else if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) yield* referencesIn(item, [...field, index], inherited, target);
  } else if (isMapping(value)) {
    for (const [key, child] of Object.entries(value)) {
      const name = key.toLowerCase();
      const role = name === 'path' ? (inherited ?? 'data') : ROLES.get(name);
      if (!NO_PATHS.test(name)) yield* referencesIn(child, [...field, key], role, value.target);
    }
  }
}
