import { isMapping, nameOf, valueAt, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { manifestsIn, readDocuments, type Manifest, type Position, type YamlDocument } from '@gatehouse/manifests';
import type { Traced } from './build.ts';
import { followField, isSameItem } from './follow-field.ts';
import { partsOf, type Kustomization, type Patch } from './kustomizations.ts';
import type { SourceFiles } from './source-files.ts';

const ORIGIN = 'config.kubernetes.io/origin';

type FilePosition = Position & { file: string };

/** What one file says of a field: how many of its steps it has, and the value at the last of them. */
interface Mention {
  depth: number;
  value: unknown;
  place(): FilePosition;
}

/** How likely it is that a built object was made from a resource. Overlays add to a name, and seldom replace it. */
function likeness(built: KubeObject, { object }: Manifest): number {
  return (
    (nameOf(built).includes(String(nameOf(object))) ? 2 * String(nameOf(object)).length : 0) +
    Number((object as KubeObject).metadata?.namespace === built.metadata?.namespace)
  );
}

/** The object in a resource file that a built one was made from. */
export function resourceOf(built: KubeObject, file: string, sources: SourceFiles): Manifest | undefined {
  const fit = (resource: Manifest): number => likeness(built, resource);
  let best: Manifest | undefined;
  for (const item of sources.documents(file).flatMap((document) => [...manifestsIn(document)])) {
    if ('object' in item && item.object.kind === built.kind && (!best || fit(item) > fit(best))) best = item;
  }
  return best;
}

/** A patch that replaces all of an object's annotations takes its origin too, and Kustomize then names the patch. */
function likeliestOrigin(built: KubeObject, root: Kustomization, sources: SourceFiles): string | undefined {
  const parts = partsOf(root);
  // Where objects also come from a chart or a download, one of the same kind is not enough.
  const least = parts.some(({ charts, obstacles }) => charts ?? obstacles.length > 0) ? 2 : 0;
  const candidates = parts
    .flatMap(({ resources }) => resources)
    .flatMap((file) => {
      const resource = resourceOf(built, file, sources);
      return resource ? { file, likeness: likeness(built, resource) } : [];
    })
    .filter((candidate) => candidate.likeness >= least);
  return candidates.sort((a, b) => b.likeness - a.likeness)[0]?.file;
}

/** A target's kind and name are regular expressions. Its selectors are left out: a mention must fit the build anyway. */
function isTargeted(target: unknown, kind: string, names: readonly string[]): boolean {
  const matches = (key: string, text: string): boolean => {
    try {
      return new RegExp(`^(?:${(valueAt(target, [key]) as string | undefined) ?? '.*'})$`).test(text);
    } catch {
      return false;
    }
  };
  return matches('kind', kind) && names.some((name) => matches('name', name));
}

/** What the operations of a JSON patch say of a field. */
function* operationsOn(
  field: FieldPath,
  built: KubeObject,
  operations: unknown[],
): Generator<[FieldPath, number, unknown]> {
  for (const [index, operation] of operations.entries()) {
    const { op, path, value } = (operation ?? {}) as { op?: string; path?: string; value?: unknown };
    const steps = String(path)
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    const reached = valueAt(built, field.slice(0, steps.length));
    const fits = (step: string, at: number): boolean =>
      at === steps.length - 1 && typeof field[at] === 'number'
        ? isSameItem(reached, value)
        : step === String(field[at]);
    if (op === 'test' || !steps.every(fits)) continue;
    const followed = followField(field.slice(steps.length), reached, value);
    yield [
      [index, 'value', ...followed],
      steps.length + followed.length,
      op === 'remove' ? null : valueAt(value, followed),
    ];
  }
}

function* mentionsIn(
  patch: Patch,
  field: FieldPath,
  built: KubeObject,
  name: string,
  sources: SourceFiles,
): Generator<Mention> {
  const { file, target, inline } = patch;
  if (target && !isTargeted(target, built.kind, [name, nameOf(built)])) return;
  for (const document of inline ? readDocuments(inline.text) : sources.documents(file)) {
    if ('problem' in document) continue;
    const mention = (own: FieldPath, depth: number, value: unknown): Mention => ({
      depth,
      value,
      place: () => ({ file, ...positionOf(document, own, patch, sources) }),
    });
    const written = document.value;
    if (Array.isArray(written)) {
      for (const found of operationsOn(field, built, written)) yield mention(...found);
      continue;
    }
    const patched = String(valueAt(written, ['metadata', 'name']));
    const isNamed =
      valueAt(written, ['kind']) === built.kind && patched.includes(name) && nameOf(built).includes(patched);
    if (!target && !isNamed) continue;
    const own = followField(field, built, written);
    yield mention(own, own.length, valueAt(written, own));
  }
}

function positionOf(document: YamlDocument, field: FieldPath, { file, inline }: Patch, sources: SourceFiles): Position {
  const { line, column } = document.locate(field);
  if (!inline) return { line, column };
  // A block of text keeps its lines, further indented. It starts on the line of its place, or on the next.
  const written = inline.text.split('\n')[line - 1]!;
  const lines = sources.text(file).split(/\r\n?|\n/);
  const at = [inline.line + line, inline.line + line - 1].find((number) => lines[number - 1]?.endsWith(written));
  return at ? { line: at, column: lines[at - 1]!.length - written.length + column } : { line: inline.line, column: 1 };
}

/** The entry of `images` that gave a container its image, in the last kustomization that has one. */
function imageEntry(image: string, parts: readonly Kustomization[]): FilePosition | undefined {
  for (const { file, document, field } of parts.toReversed()) {
    const entries = valueAt(document?.value, [...field, 'images']);
    const index = (Array.isArray(entries) ? entries : []).findIndex((entry) => {
      const name = String(valueAt(entry, ['newName']) ?? valueAt(entry, ['name']));
      return image === name || image.startsWith(`${name}:`) || image.startsWith(`${name}@`);
    });
    if (index >= 0) return { file, ...document!.locate([...field, 'images', index]) };
  }
  return undefined;
}

/** The last patch that set or removed the field; else the file that has most of the way to it, the resource first. */
function locate(
  field: FieldPath,
  built: KubeObject,
  origin: string,
  root: Kustomization,
  sources: SourceFiles,
): FilePosition {
  const resource = resourceOf(built, origin, sources);
  const isAbove = (part: Kustomization): boolean => partsOf(part).some(({ files }) => files.includes(origin));
  const parts = partsOf(root).filter((part) => part.isComponent || isAbove(part) || !resource);
  const name = nameOf(resource?.object ?? built);
  const mentions = parts.flatMap(({ patches }) =>
    patches.flatMap((patch) => [...mentionsIn(patch, field, built, name, sources)]),
  );
  const value = valueAt(built, field);
  const isScalar = value !== undefined && typeof value !== 'object';
  const decisive = mentions.findLast((mention) =>
    isScalar
      ? mention.depth === field.length && mention.value === value
      : value === undefined && mention.value === null,
  );
  const entry = field.at(-1) === 'image' && typeof value === 'string' ? imageEntry(value, parts) : undefined;
  if (entry ?? decisive) return entry ?? decisive!.place();
  const own = followField(field, built, resource?.object);
  const deepest = mentions.toSorted((a, b) => a.depth - b.depth).at(-1);
  if (deepest && deepest.depth > own.length) return deepest.place();
  return resource
    ? { file: origin, ...resource.document.locate([...resource.field, ...own]) }
    : { file: root.file, ...(root.document?.locate([]) ?? { line: 1, column: 1 }) };
}

/** Takes Kustomize's note of its origin off a built object. `originAt` makes a real path of the path in that note. */
export function traceResource(
  annotated: Manifest['object'],
  root: Kustomization,
  sources: SourceFiles,
  originAt: (path: string) => string,
): Traced {
  const { annotations, ...metadata } = (annotated as KubeObject).metadata ?? {};
  const { [ORIGIN]: note = '', ...others } = isMapping(annotations) ? annotations : {};
  const object = {
    ...annotated,
    metadata: Object.keys(others).length > 0 ? { ...metadata, annotations: others } : metadata,
  };
  const [parsed] = readDocuments(note);
  const { path, repo, configuredBy } = (parsed && 'value' in parsed ? parsed.value : {}) as Record<string, unknown>;
  const noted = typeof path === 'string' && !repo ? originAt(path) : undefined;
  const isLost = !path && !String(valueAt(configuredBy, ['kind'])).endsWith('Generator');
  const origin = (isLost ? likeliestOrigin(object, root, sources) : noted) ?? root.file;
  return { object, origin, locate: (field) => locate(field, object, origin, root, sources) };
}
