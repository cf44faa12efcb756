import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeFinding } from '@gatehouse/policy';
import { needsAction, type CheckResult, type FileError } from './check-result.ts';

const LEVELS: Record<string, string> = { deny: 'error', warn: 'warning', audit: 'note' };

function uriOf(file: string): string {
  const path = relative('.', file);
  return path.startsWith('..') || isAbsolute(path)
    ? pathToFileURL(file).href
    : path.split(sep).map(encodeURIComponent).join('/');
}

function locationsOf({ file, line, column }: Omit<FileError, 'message'>): object[] {
  return [
    {
      physicalLocation: {
        artifactLocation: { uri: uriOf(file) },
        region: line && { startLine: line, startColumn: column },
      },
    },
  ];
}

export function checkAsSarif({ rules, objects, errors, version }: CheckResult): string {
  const results = objects.flatMap(({ title, findings }) =>
    findings.filter(needsAction).map((finding) => ({
      ruleId: finding.rule,
      level: LEVELS[finding.outcome],
      // In a SARIF message, brackets start a link and braces a placeholder.
      message: { text: `${title}: ${describeFinding(finding)}`.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') },
      locations: locationsOf(finding),
    })),
  );
  const descriptors = rules.map(({ id, summary, why }) => ({
    id,
    shortDescription: { text: summary ?? id },
    help: { text: why ?? id },
  }));
  const notifications = errors.map((error) => ({
    level: 'error',
    message: { text: error.message },
    locations: locationsOf(error),
  }));
  const run = {
    tool: { driver: { name: 'gatehouse', version, rules: descriptors } },
    invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notifications }],
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
