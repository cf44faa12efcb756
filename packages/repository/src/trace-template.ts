import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { nameOf, valueAt, type FieldPath, type KubeObject } from '@gatehouse/kube';
import type { Manifest, Position } from '@gatehouse/manifests';
import type { Traced } from './build.ts';
import { CHART_NAME } from './layout.ts';
import type { SourceFiles } from './source-files.ts';

/** A line of a template that starts with a key. */
interface KeyLine extends Position {
  key: string;
  value: string;
  startsItem: boolean;
}

/** The template that Helm names above a document, starting with the chart's name. */
export function templateNamedIn({ document }: Manifest): string | undefined {
  return /^# Source: (\S[^\r\n]*\/templates\/[^\r\n]+|\S[^\r\n]*\/crds\/[^\r\n]+)/m.exec(document.source)?.[1];
}

function keyLinesOf(template: string): KeyLine[] {
  return template.split(/\r\n?|\n/).flatMap((text, index) => {
    const match = /^( *(- +)?)["']?([\w./-]+)["']?:(?:\s+(.*))?$/.exec(text);
    if (!match) return [];
    const [, margin, dash, key, value = ''] = match;
    return {
      line: index + 1,
      column: margin!.length + 1,
      key: key!,
      value: value.trim().replace(/^["']|["']$/g, ''),
      startsItem: Boolean(dash),
    };
  });
}

/** The lines of one list item: the one with this name, else one whose name is computed. */
function itemLines(lines: readonly KeyLine[], name: unknown, index: number): KeyLine[] {
  const items: KeyLine[][] = [];
  for (const line of lines) {
    if (line.startsItem && line.column === lines[0]!.column) items.push([]);
    items.at(-1)?.push(line);
  }
  const nameIn = (item: KeyLine[]): string | undefined =>
    item.find(({ key, column }) => key === 'name' && column === item[0]!.column)?.value;
  const computed = items.filter((item) => nameIn(item)?.includes('{{') ?? true);
  return items.find((item) => nameIn(item) === name) ?? computed[Math.min(index, computed.length - 1)] ?? [];
}

/** The lines from an object's `kind` on. Of several of one kind, it is the one that spells out most of the name. */
function objectLines(lines: readonly KeyLine[], object: KubeObject): KeyLine[] {
  let best = { start: 0, letters: -Infinity };
  let start: number | undefined;
  for (const [index, { key, value, column }] of lines.entries()) {
    if (key === 'kind' && column === 1) {
      start = value === object.kind ? index : undefined;
      if (start !== undefined && best.letters === -Infinity) best = { start, letters: -1 };
    } else if (key === 'name' && start !== undefined) {
      const pieces = value.split(/\{\{.*?\}\}/);
      const letters = pieces.every((piece) => nameOf(object).includes(piece)) ? pieces.join('').length : -1;
      if (letters > best.letters) best = { start, letters };
      start = undefined;
    }
  }
  return lines.slice(best.start);
}

/**
 * The line of a field in a template, or of the nearest parent that the template spells out. A template is not YAML
 * until it is rendered, so this goes by its keys and their indentation.
 */
export function positionInTemplate(template: string, object: KubeObject, field: FieldPath): Position {
  let lines = objectLines(keyLinesOf(template), object);
  let found: Position = lines[0] ?? { line: 1, column: 1 };
  for (const [depth, step] of field.entries()) {
    if (typeof step === 'number') {
      lines = itemLines(lines, valueAt(object, [...field.slice(0, depth + 1), 'name']), step);
      found = lines[0] ?? found;
      continue;
    }
    const margin = lines.reduce((least, { column }) => Math.min(least, column), Infinity);
    const at = lines.findIndex(({ key, column }) => key === step && column === margin);
    if (at < 0) break;
    found = lines[at]!;
    const end = lines.findIndex(({ column }, index) => index > at && column <= margin);
    lines = lines.slice(at + 1, end < 0 ? undefined : end);
  }
  return { line: found.line, column: found.column };
}

/** The folder of a subchart that is kept unpacked, in `charts` or elsewhere in the repository. */
function subchartOf(folder: string, name: string, sources: SourceFiles): string | undefined {
  const listed = valueAt(sources.documents(join(folder, CHART_NAME))[0]?.value, ['dependencies']);
  const dependency = (Array.isArray(listed) ? (listed as Record<string, string | undefined>[]) : []).find(
    (row) => (row.alias ?? row.name) === name,
  );
  const elsewhere = dependency?.repository?.match(/^file:\/\/(.*)/)?.[1];
  return [join(folder, 'charts', dependency?.name ?? name), ...(elsewhere ? [resolve(folder, elsewhere)] : [])].find(
    (path) => existsSync(path),
  );
}

/** Leads to the template in the chart at `folder`. A packed subchart cannot be edited, so it leads to its values. */
export function traceTemplate(manifest: Manifest, folder: string, sources: SourceFiles): Traced {
  const { object } = manifest;
  let steps = templateNamedIn(manifest)?.split('/').slice(1) ?? [CHART_NAME];
  for (
    let subchart;
    steps[0] === 'charts' && (subchart = subchartOf(folder, steps[1]!, sources));
    steps = steps.slice(2)
  )
    folder = subchart;
  if (steps[0] !== 'charts') {
    const file = join(folder, ...steps);
    return {
      object,
      origin: file,
      locate: (field) => ({ file, ...positionInTemplate(sources.text(file), object, field) }),
    };
  }
  const file = join(folder, existsSync(join(folder, 'values.yaml')) ? 'values.yaml' : CHART_NAME);
  const position = sources.documents(file)[0]?.locate([steps[1]!]) ?? { line: 1, column: 1 };
  return { object, origin: file, locate: () => ({ file, ...position }) };
}
