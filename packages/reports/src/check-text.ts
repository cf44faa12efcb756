import { styleText } from 'node:util';
import { describeFinding, oneLine, type Outcome } from '@gatehouse/policy';
import { groupBy } from '@gatehouse/kube';
import {
  countOutcomes,
  fullTitle,
  needsAction,
  plural,
  type CheckResult,
  type FileError,
  type FileFinding,
} from './check-result.ts';

export interface TextOptions {
  colour: boolean;
  verbose?: boolean;
}

type Style = 'red' | 'yellow' | 'blue' | 'gray' | 'bold' | 'underline';

const STYLES: Record<Outcome, Style> = {
  deny: 'red',
  warn: 'yellow',
  audit: 'blue',
  excepted: 'gray',
  defaulted: 'gray',
  unchecked: 'gray',
};

function place({ file, line, column }: FileError | FileFinding): string {
  return line ? `${file}:${line}:${column}` : file;
}

export function formatError(error: FileError): string {
  return oneLine(`${place(error)}: error: ${error.message}`);
}

export function formatNote(note: FileError): string {
  return oneLine(`${place(note)}: note: ${note.message}`);
}

function whatWasRead({ files, kustomizations, charts }: CheckResult): string {
  const parts = Object.entries({ file: files, kustomization: kustomizations, chart: charts }).filter(
    ([, count]) => count > 0,
  );
  const words = parts.map(([noun, count]) => plural(count, noun));
  return words.length > 1 ? `${words.slice(0, -1).join(', ')} and ${words.at(-1)}` : (words[0] ?? '0 files');
}

function notChecked(findings: readonly FileFinding[]): string[] {
  return [...groupBy(findings, ({ rule }) => rule)].map(([rule, { length }]) => `${rule} (${length})`);
}

function summary(result: CheckResult, findings: readonly FileFinding[]): string[] {
  const counts = Object.entries(countOutcomes(findings)).filter(([outcome, count]) => count > 0 || outcome === 'deny');
  const lines = [
    `Policy: ${result.policy}`,
    `Checked ${plural(result.objects.length, 'object')} in ${whatWasRead(result)}: ${counts.map(([outcome, count]) => `${count} ${outcome}`).join(', ')}${result.errors.length > 0 ? `, ${plural(result.errors.length, 'error')}` : ''}.`,
  ];
  if (result.skippedFiles + result.skippedObjects > 0) {
    lines.push(
      `Skipped ${plural(result.skippedFiles, 'file')} with no manifest, and ${plural(result.skippedObjects, 'object')} that no rule knows.`,
    );
  }
  const unchecked = findings.filter(({ outcome }) => outcome === 'unchecked');
  const tags = findings.filter(({ offline }) => offline).length;
  if (unchecked.length > 0)
    lines.push(
      `Not checked, for want of a registry (--online), a requester (--as) or a Namespace in the input: ${notChecked(unchecked).join(', ')}.`,
    );
  if (tags > 0)
    lines.push(
      `${plural(tags, 'tag')} not looked up: admission pins each, or refuses it if it does not exist (--online).`,
    );
  if (result.notChecked.length > 0)
    lines.push('Not checked:', ...new Set(result.notChecked.map((note) => `  ${place(note)}: ${note.message}`)));
  return lines.map((line) => oneLine(line));
}

export function checkAsText(result: CheckResult, { colour, verbose }: TextOptions): string {
  const paint = (style: Style, text: string): string =>
    colour ? styleText(style, text, { validateStream: false }) : text;
  const lines: string[] = [];
  let lastFile: string | undefined;
  for (const object of result.objects) {
    const { file, findings, known, rowToAskFor } = object;
    const shown = verbose ? findings : findings.filter(needsAction);
    if (shown.length === 0 && !known) continue;
    if (file !== lastFile) lines.push(paint('underline', oneLine(file)));
    lastFile = file;
    lines.push(`  ${paint('bold', oneLine(`${fullTitle(object)} (team ${findings[0]!.team})`))}`);
    for (const finding of shown) {
      lines.push(
        `    ${oneLine(place(finding))}: ${paint(STYLES[finding.outcome], finding.outcome)} ${oneLine(describeFinding(finding))}`,
      );
    }
    if (known) lines.push(`    ${paint('yellow', 'warning')}: ${oneLine(known)}`);
    if (rowToAskFor) lines.push('    The exception to ask for:', `      ${oneLine(rowToAskFor, Infinity)}`);
    lines.push('');
  }
  const errors = result.errors.map((error) => paint('red', formatError(error)));
  return [
    ...lines,
    ...errors,
    ...summary(
      result,
      result.objects.flatMap(({ findings }) => findings),
    ),
    '',
  ].join('\n');
}
