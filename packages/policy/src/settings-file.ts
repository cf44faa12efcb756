import { findRepeatedKey, readDocuments, type YamlDocument } from '@gatehouse/manifests';
import { isMapping } from '@gatehouse/kube';
import { PolicyError, problemAt, type Origin } from './issues.ts';

export interface SettingsFile extends Origin {
  document: YamlDocument;
  /** The document's value. A key with nothing after it is absent, except in `rules`, where it names a rule. */
  value: unknown;
}

export function withoutNulls(value: unknown, key?: string): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item));
  if (!isMapping(value)) return value;
  const entries = Object.entries(value).filter(([, child]) => child !== null || key === 'rules');
  return Object.fromEntries(entries.map(([name, child]) => [name, withoutNulls(child, name)]));
}

/** Reads a file of Gatehouse's own. Unlike a manifest it may not repeat a key, which would drop a setting unseen. */
export function readSettingsFile(file: string, text: string): SettingsFile {
  const documents = [...readDocuments(text)].map((document) => {
    if ('problem' in document)
      throw new PolicyError(`${file}:${document.line}:${document.column}: ${document.problem}`);
    return document;
  });
  const [document, second] = documents;
  if (!document) throw new PolicyError(`${file}:1:1: the file is empty`);
  if (second) throw new PolicyError(`${file}:${second.locate([]).line}:1: the file must hold one document`);
  const settings: SettingsFile = {
    document,
    value: withoutNulls(document.value),
    where(field) {
      const { line, column } = document.locate(field);
      return `${file}:${line}:${column}`;
    },
  };
  const repeated = findRepeatedKey(document.nodes());
  if (repeated) throw new PolicyError(problemAt(settings, repeated, 'is given twice'));
  return settings;
}
