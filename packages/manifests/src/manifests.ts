import { readDocuments, type YamlDocument } from './documents.ts';
import type { Path } from './nodes.ts';
import type { Position } from './text.ts';

export interface Manifest {
  object: { apiVersion: string; kind: string; [field: string]: unknown };
  document: YamlDocument;
  /** Where the object is in its document: empty, unless it is a List's item. */
  field: Path;
}

export interface ManifestProblem extends Position {
  problem: string;
  /** False when nothing suggests that the text was meant for Kubernetes, as with a Chart.yaml or a values file. */
  meantAsManifest: boolean;
}

type Fields = Record<string, unknown>;

function* flatten(
  value: unknown,
  document: YamlDocument,
  field: Path,
  list?: Fields,
): Generator<Manifest | ManifestProblem> {
  let object = value as Fields;
  const refuse = (problem: string, meantAsManifest: boolean): ManifestProblem => ({
    problem,
    meantAsManifest: meantAsManifest || field.length > 0,
    ...document.locate(field),
  });
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    yield refuse('the document is not a Kubernetes object', false);
    return;
  }
  // The API server leaves the type out of a typed list's items.
  if (list && object.kind == null && object.apiVersion == null) {
    object = { apiVersion: list.apiVersion, kind: (list.kind as string).replace(/List$/, ''), ...object };
  }
  const missing = ['apiVersion', 'kind'].filter((key) => typeof object[key] !== 'string' || object[key] === '');
  if (missing.length === 2 && 'Pulled' in object) {
    const problem =
      "these are Helm's lines about pulling a chart, which kubectl refuses too; run helm pull first, and render that file";
    yield refuse(problem, false);
  } else if (missing.length > 0) {
    yield refuse(
      `${missing.join(' and ')} not set`,
      'metadata' in object && (missing.length === 1 || 'spec' in object),
    );
  } else if (Array.isArray(object.items)) {
    // kubectl takes anything with items for a list, whatever its kind.
    for (const [index, item] of object.items.entries())
      yield* flatten(item, document, [...field, 'items', index], object);
  } else {
    yield { object: object as Manifest['object'], document, field };
  }
}

/** The Kubernetes objects in a document, with Lists flattened. */
export function manifestsIn(document: YamlDocument): Generator<Manifest | ManifestProblem> {
  return flatten(document.value, document, []);
}

/** The Kubernetes objects in a text, with Lists flattened. Only documents that have `mention` are parsed. */
export function* readManifests(text: string, mention?: RegExp): Generator<Manifest | ManifestProblem> {
  for (const document of readDocuments(text, mention)) {
    if ('problem' in document) {
      const { problem, source, line, column } = document;
      yield { problem, line, column, meantAsManifest: /\bapiVersion"?:/.test(source) || /^kind:/m.test(source) };
    } else {
      yield* manifestsIn(document);
    }
  }
}
