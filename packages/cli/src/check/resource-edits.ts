import { isDeepStrictEqual } from 'node:util';
import { Draft, groupBy, isMapping, valueAt, type Edit, type KubeObject } from '@gatehouse/kube';
import { applySplices, encodeText, readManifests, type Manifest } from '@gatehouse/manifests';
import type { Finding } from '@gatehouse/policy';
import { followField, resourceOf, type Build, type Repository } from '@gatehouse/repository';
import { FileEdits, type FileChange } from './file-edits.ts';
import type { Input, InputObject } from './input.ts';
import type { Source } from './source.ts';

/** One default, as it is set in a built object and as it would be written in the resource file. */
interface Default {
  inBuild: readonly Edit[];
  inResource: Edit[];
}

/** What one kustomization makes of a resource, and the defaults that it then needs, by `keyOf`. */
interface Use {
  entry: InputObject;
  defaults: Map<string, Default>;
}

function keyOf(edits: readonly Edit[]): string {
  return JSON.stringify(edits);
}

/** Undefined if the field is not absent from both, or belongs to a container that only a patch has. */
function inResource({ field, value }: Edit, built: KubeObject, resource: KubeObject): Edit | undefined {
  const followed = followField(field, built, resource);
  const rest = field.slice(followed.length);
  const own = [...followed, ...rest];
  const isAbsent = valueAt(built, field) == null && valueAt(resource, own) == null;
  return isAbsent && rest.every((step) => typeof step === 'string') ? { field: own, value } : undefined;
}

/** Whether a patch already sets these fields, so that a value in the resource file does not reach the build. */
function overrides(built: KubeObject, resource: KubeObject, edits: readonly Edit[]): boolean {
  return edits.every(({ field, value: added }) => {
    const depth = field.findLastIndex((step) => typeof step === 'number') + 1;
    const item = followField(field.slice(0, depth), resource, built);
    const value = valueAt(built, [...item, ...field.slice(depth)]);
    // A mapping is merged with the patch's, key by key.
    const keys = isMapping(added) ? Object.keys(added) : [];
    return item.length < depth || (value != null && keys.every((key) => valueAt(value, [key]) != null));
  });
}

/**
 * Defaults for the resource files of kustomizations. A patch is never edited. A default is written only if every
 * kustomization that uses the resource needs the same one or sets that field itself, and builds of a copy then prove it.
 */
export class ResourceEdits {
  private readonly uses = new Map<string, { file: string; resource: Manifest; uses: Use[] }>();
  /** The edits that each built object is expected to gain, by its source and the place of its document there. */
  private readonly gains = new Map<Source, Map<number, { file: string; edits: Edit[] }>>();
  private readonly lacking = new Set<string>();
  private needed = 0;
  private readonly written = new Map<string, number>();
  private readonly input: Input;
  private readonly repository: Repository;
  private readonly given: Set<string>;

  constructor(input: Input) {
    this.input = input;
    this.repository = input.repository!;
    this.given = new Set(input.files.map(({ realPath }) => realPath));
  }

  /** How many defaults that the outermost builds need were not written. */
  get leftOut(): number {
    return this.needed - [...this.written.values()].reduce((sum, count) => sum + count, 0);
  }

  /** Whether an object comes from one of the given files. */
  concerns({ origin }: InputObject): boolean {
    return this.given.has(origin!);
  }

  /** Whether a build needs a default that this file could hold. */
  mayEdit(file: string): boolean {
    return this.lacking.has(file);
  }

  add(entry: InputObject, findings: readonly Finding[]): void {
    const wanted = findings.flatMap(({ edits }) => (edits?.length ? [edits] : []));
    if (!entry.source.built!.buildable.isBase) this.needed += wanted.length;
    const file = entry.origin!;
    const resource = resourceOf(entry.object, file, this.repository.sources);
    if (!resource) return;
    const defaults = new Map<string, Default>();
    for (const inBuild of wanted) {
      const edits = inBuild.flatMap((edit) => inResource(edit, entry.object, resource.object) ?? []);
      if (edits.length === inBuild.length) defaults.set(keyOf(edits), { inBuild, inResource: edits });
    }
    if (defaults.size > 0) this.lacking.add(file);
    const id = JSON.stringify([file, resource.document.offset, resource.field]);
    if (!this.uses.has(id)) this.uses.set(id, { file, resource, uses: [] });
    this.uses.get(id)!.uses.push({ entry, defaults });
  }

  /** The changes that were proved harmless, among those to the files that `mayChange`. */
  async changes(mayChange: (source: Source) => boolean): Promise<FileChange[]> {
    const { input } = this;
    const unproved = new Set(input.unbuilt.flatMap(({ files }) => files!));
    const changes = new Map<string, FileChange>();
    for (const [file, resources] of groupBy(this.uses.values(), (resource) => resource.file)) {
      const name = input.nameOf(file);
      const edits = new FileEdits({
        path: name,
        name,
        realPath: file,
        found: true,
        ...this.repository.sources.content(file),
      });
      if (unproved.has(file)) continue;
      for (const { resource, uses } of resources) edits.add(resource, this.agreed(file, resource, uses));
      const splices = edits.splices(input.errors);
      if (splices.length > 0 && mayChange(edits.source)) changes.set(file, { source: edits.source, splices });
    }
    // Leaving one file out changes what the other builds must show, so those that read it are tried again.
    for (let touched = new Set(changes.keys()); touched.size > 0;) {
      touched = await this.harmfulAmong(changes, touched);
      for (const file of touched) {
        changes.delete(file);
        input.notChecked.push({
          file: input.nameOf(file),
          message: 'it is left as it is, since a build would change by more than its defaults',
        });
      }
    }
    for (const file of this.written.keys()) if (!changes.has(file)) this.written.delete(file);
    return [...changes.values()];
  }

  private agreed(file: string, resource: Manifest, uses: readonly Use[]): Edit[] {
    const outermost = uses.filter(({ entry }) => !entry.source.built!.buildable.isBase);
    const agreed = [...new Map(outermost.flatMap(({ defaults }) => [...defaults]))].filter(([key, { inResource }]) =>
      uses.every(({ entry, defaults }) => defaults.has(key) || overrides(entry.object, resource.object, inResource)),
    );
    for (const use of uses) {
      const { source, document } = use.entry;
      const gained = agreed.flatMap(([key]) => use.defaults.get(key) ?? []);
      if (!this.gains.has(source)) this.gains.set(source, new Map());
      this.gains.get(source)!.set(document.offset, { file, edits: gained.flatMap(({ inBuild }) => inBuild) });
      if (outermost.includes(use)) this.written.set(file, (this.written.get(file) ?? 0) + gained.length);
    }
    return agreed.flatMap(([, { inResource }]) => inResource);
  }

  /** Builds again, with the changes, each kustomization that reads a `touched` file. */
  private async harmfulAmong(
    changes: ReadonlyMap<string, FileChange>,
    touched: ReadonlySet<string>,
  ): Promise<Set<string>> {
    const contents = new Map(
      [...changes].map(([file, { source, splices }]) => [
        file,
        encodeText(applySplices(source.text, splices), source.encoding),
      ]),
    );
    const harmful = await Promise.all(
      this.input.sources.map(async (source) => {
        const files = source.built?.buildable.files ?? [];
        const changed = files.filter((file) => changes.has(file));
        if (changed.length === 0 || !files.some((file) => touched.has(file))) return [];
        const after = await source.built!.buildable.build(contents).catch(() => undefined);
        const origins = after ? this.surprises(source, after, changes) : [''];
        return origins.every((origin) => changes.has(origin)) ? origins : changed;
      }),
    );
    return new Set(harmful.flat());
  }

  /** The origins of the objects that are not what they were plus their defaults. */
  private surprises(source: Source, after: Build, changes: ReadonlyMap<string, FileChange>): string[] {
    const before = source.built!.build;
    const [old, now] = [[...readManifests(before.text)], [...readManifests(after.text)]];
    if (old.length !== now.length) return [''];
    return old.flatMap((item, index) => {
      const other = now[index]!;
      if ('problem' in item || 'problem' in other) return '';
      const { object, origin } = before.trace(item);
      const expected = new Draft(object);
      const gain = this.gains.get(source)?.get(item.document.offset);
      if (gain && changes.has(gain.file)) for (const edit of gain.edits) expected.apply(edit);
      return isDeepStrictEqual(expected.root, after.trace(other).object) ? [] : origin;
    });
  }
}
