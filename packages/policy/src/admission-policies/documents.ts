import type { KubeObject } from '@gatehouse/kube';
import { findRepeatedKey, readManifests } from '@gatehouse/manifests';
import { PolicyError, problemAt, type Origin } from '../issues.ts';
import type { PolicySource } from '../layers.ts';
import { withoutNulls } from '../settings-file.ts';

/** An object in one of the files that `admissionPolicies` names. */
export interface Written extends Origin {
  file: string;
  object: KubeObject;
  /** Where a piece of a field's text is, which in a long expression is below the field's own line. */
  whereIn(field: Parameters<Origin['where']>[0], excerpt: string): string;
}

/** Files that are not meant for Kubernetes, such as a library's own metadata, are passed over. */
export function objectsIn({ file, text }: PolicySource): Written[] {
  return [...readManifests(text)].flatMap((manifest) => {
    if ('problem' in manifest) {
      if (!manifest.meantAsManifest) return [];
      throw new PolicyError(`${file}:${manifest.line}:${manifest.column}: ${manifest.problem}`);
    }
    const { document } = manifest;
    const written: Written = {
      file,
      object: withoutNulls(manifest.object) as KubeObject,
      where(field) {
        const { line, column } = document.locate([...manifest.field, ...field]);
        return `${file}:${line}:${column}`;
      },
      whereIn(field, excerpt) {
        const { line } = document.locate([...manifest.field, ...field]);
        const start = /^\S{1,30}/.exec(excerpt)?.[0];
        const lines = text.split('\n').slice(line - 1);
        const below = start ? lines.findIndex((each) => each.includes(start)) : -1;
        return below < 0 ? written.where(field) : `${file}:${line + below}:${lines[below]!.indexOf(start!) + 1}`;
      },
    };
    const repeated = manifest.field.length === 0 && findRepeatedKey(document.nodes());
    if (repeated) throw new PolicyError(problemAt(written, repeated, 'is given twice'));
    return [written];
  });
}
