import type { KubeObject } from './kubernetes.ts';
import { isMapping } from './shape.ts';

/** The fields to keep, as a tree. An empty branch keeps all that is below it. */
type Wanted = Map<string, Wanted>;

/** How many objects may be held in their parsed form, for the namespaces that were listed last. */
const MAX_PARSED = 2000;

function wantedOf(paths: readonly string[][]): Wanted {
  if (paths.some((steps) => steps.length === 0)) return new Map();
  const firsts = new Set(paths.map(([first]) => first!));
  return new Map(
    [...firsts].map((first) => [
      first,
      wantedOf(paths.filter(([step]) => step === first).map((steps) => steps.slice(1))),
    ]),
  );
}

function keep(value: unknown, wanted: Wanted): unknown {
  if (wanted.size === 0) return value;
  if (Array.isArray(value)) return value.map((item) => keep(item, wanted));
  return isMapping(value)
    ? Object.fromEntries([...wanted].map(([step, below]) => [step, keep(value[step], below)]))
    : undefined;
}

/** The plain values at a path, through any lists on the way. Those of a mapping, such as labels, are `key=value`. */
function valuesAt(value: unknown, steps: readonly string[]): unknown[] {
  if (Array.isArray(value)) return value.flatMap((item) => valuesAt(item, steps));
  if (steps.length > 0) return isMapping(value) ? valuesAt(value[steps[0]!], steps.slice(1)) : [];
  if (!isMapping(value)) return value == null ? [] : [value];
  return Object.entries(value).flatMap(([key, text]) => (typeof text === 'string' ? `${key}=${text}` : []));
}

interface Entry {
  namespace: string;
  name: string;
  /** The kept fields. As text they take a third of the memory that objects would. */
  json: string;
}

interface Namespace {
  name: string;
  entries: Map<string, Entry>;
}

/** Some fields of every object of one kind, by namespace and by value. */
export class ObjectIndex {
  private readonly wanted: Wanted | undefined;
  private readonly namespaces = new Map<string, Namespace>();
  /** By field, then by value. Most values belong to one object, which then needs no Set. */
  private readonly byValue = new Map<string, Map<unknown, Entry | Set<Entry>>>();
  private readonly parsed = new Map<string, readonly KubeObject[]>();
  private parsedCount = 0;
  /** An audit asks for a value once for each of its holders, so the last large answer is kept. */
  private lastFound: { holders: Set<Entry>; objects: readonly KubeObject[] } | undefined;

  /** Each field is a path with dots, such as `spec.rules.host`. */
  constructor(fields: readonly string[]) {
    this.wanted = fields.length > 0 ? wantedOf(fields.map((field) => field.split('.'))) : undefined;
  }

  set(object: KubeObject, namespace: string): void {
    const name = object.metadata?.name ?? '';
    const json = JSON.stringify(this.wanted ? keep(object, this.wanted) : {});
    if (this.namespaces.get(namespace)?.entries.get(name)?.json === json) return;
    this.delete(namespace, name);
    const own = this.namespaces.get(namespace) ?? { name: namespace, entries: new Map<string, Entry>() };
    const entry = { namespace: own.name, name, json };
    this.namespaces.set(own.name, own);
    own.entries.set(name, entry);
    for (const field of this.byValue.keys()) this.addValues(field, entry);
  }

  delete(namespace: string, name: string): void {
    this.parsed.delete(namespace);
    this.lastFound = undefined;
    const entries = this.namespaces.get(namespace)?.entries;
    const entry = entries?.get(name);
    if (!entries || !entry) return;
    entries.delete(name);
    if (entries.size === 0) this.namespaces.delete(namespace);
    for (const [field, values] of this.byValue) {
      for (const value of valuesAt(JSON.parse(entry.json), field.split('.'))) {
        const holders = values.get(value);
        if (holders instanceof Set) holders.delete(entry);
        if (!(holders instanceof Set) || holders.size === 0) values.delete(value);
      }
    }
  }

  list(namespace: string): readonly KubeObject[] {
    let objects = this.parsed.get(namespace);
    if (objects) return objects;
    if (this.parsedCount > MAX_PARSED) {
      this.parsed.clear();
      this.parsedCount = 0;
    }
    objects = [...(this.namespaces.get(namespace)?.entries.values() ?? [])].map(objectOf);
    this.parsed.set(namespace, objects);
    this.parsedCount += objects.length + 1;
    return objects;
  }

  /** A field is indexed when it is first searched in all namespaces, and kept up to date from then on. */
  find(field: string, value: string | number | boolean, namespace?: string): readonly KubeObject[] {
    if (namespace !== undefined) return this.findIn(namespace, field, value);
    if (!this.byValue.has(field)) {
      this.byValue.set(field, new Map());
      for (const { entries } of this.namespaces.values())
        for (const entry of entries.values()) this.addValues(field, entry);
    }
    const holders = this.byValue.get(field)!.get(value);
    if (!(holders instanceof Set)) return holders ? [objectOf(holders)] : [];
    if (this.lastFound?.holders !== holders) this.lastFound = { holders, objects: [...holders].map(objectOf) };
    return this.lastFound.objects;
  }

  /** Looking through the text first spares parsing nearly all of the namespace. */
  private findIn(namespace: string, field: string, value: string | number | boolean): KubeObject[] {
    const text = typeof value === 'string' ? JSON.stringify(value.split('=').at(-1)).slice(1) : String(value);
    const found: KubeObject[] = [];
    for (const entry of this.namespaces.get(namespace)?.entries.values() ?? []) {
      const object = entry.json.includes(text) && objectOf(entry);
      if (object && valuesAt(object, field.split('.')).includes(value)) found.push(object);
    }
    return found;
  }

  private addValues(field: string, entry: Entry): void {
    const values = this.byValue.get(field)!;
    for (const value of valuesAt(JSON.parse(entry.json), field.split('.'))) {
      const holders = values.get(value) ?? entry;
      values.set(
        value,
        holders === entry ? entry : holders instanceof Set ? holders.add(entry) : new Set([holders, entry]),
      );
    }
  }
}

function objectOf({ namespace, name, json }: Entry): KubeObject {
  const object = JSON.parse(json) as KubeObject;
  object.metadata = { ...object.metadata, name, namespace };
  return object;
}
