import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeFinding } from '@gatehouse/policy';
import { fullTitle, needsAction, type CheckResult, type FileError } from './check-result.ts';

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

/** In a SARIF message, brackets start a link and braces a placeholder. */
function messageOf(text: string): object {
  return { text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}

function notification(level: string, error: FileError): object {
  return { level, message: messageOf(error.message), locations: locationsOf(error) };
}

export function checkAsSarif({ rules, objects, errors, notChecked, version }: CheckResult): string {
  const results = objects.flatMap((object) =>
    object.findings.filter(needsAction).map((finding) => ({
      ruleId: finding.rule,
      level: LEVELS[finding.outcome],
      message: messageOf(`${fullTitle(object)}: ${describeFinding(finding)}`),
      locations: locationsOf(finding),
    })),
  );
  const descriptors = rules.map(({ id, summary, why }) => ({
    id,
    shortDescription: { text: summary ?? id },
    fullDescription: { text: [summary ?? id, why].join(' ').trim() },
    help: { text: why ?? id },
  }));
  const notifications = [
    ...errors.map((error) => notification('error', error)),
    ...notChecked.map((note) => notification('warning', note)),
  ];
  const run = {
    tool: { driver: { name: 'gatehouse', version, rules: descriptors } },
    invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications: notifications }],
    columnKind: 'utf16CodeUnits',
    results,
  };
  return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
