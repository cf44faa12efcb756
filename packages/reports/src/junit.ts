import { describeFinding } from '@gatehouse/policy';
import { fullTitle, needsAction, type CheckResult, type FileFinding } from './check-result.ts';
import { formatError, formatNote } from './check-text.ts';
import { escapeMarkup } from './escape.ts';

export interface TestCase {
  file: string;
  name: string;
  failure?: { message: string; lines: readonly string[] };
  error?: string;
  skipped?: string;
  output?: readonly string[];
}

function asXml({ file, name, failure, error, skipped, output = [] }: TestCase): string {
  const text = (lines: readonly string[]): string => lines.map(escapeMarkup).join('\n');
  const content = [
    failure && `<failure message="${escapeMarkup(failure.message)}">${text(failure.lines)}</failure>`,
    error && `<error message="${escapeMarkup(error)}"/>`,
    skipped && `<skipped message="${escapeMarkup(skipped)}"/>`,
    output.length > 0 && `<system-out>${text(output)}</system-out>`,
  ];
  return `    <testcase classname="${escapeMarkup(file)}" file="${escapeMarkup(file)}" name="${escapeMarkup(name)}">${content.filter(Boolean).join('')}</testcase>\n`;
}

export function junitOf(cases: readonly TestCase[]): string {
  const count = (key: keyof TestCase): number => cases.filter((each) => each[key]).length;
  const counts = `name="gatehouse" tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts}>\n  <testsuite ${counts}>\n${cases.map(asXml).join('')}  </testsuite>\n</testsuites>\n`;
}

function describe(finding: FileFinding): string {
  return `${finding.file}:${finding.line}:${finding.column}: ${finding.outcome} ${describeFinding(finding)}`;
}

/** One test case for each object, which fails if the object is denied. */
export function checkAsJunit({ objects, errors, notChecked }: CheckResult): string {
  const cases = objects.map((object): TestCase => {
    const { file, findings } = object;
    const denied = findings.filter(({ outcome }) => outcome === 'deny');
    const message = [...new Set(denied.map(({ rule }) => rule))].join(', ');
    return {
      file,
      name: fullTitle(object),
      failure: denied.length > 0 ? { message, lines: denied.map(describe) } : undefined,
      output: findings.filter((finding) => needsAction(finding) && finding.outcome !== 'deny').map(describe),
    };
  });
  return junitOf([
    ...cases,
    ...errors.map((error) => ({ file: error.file, name: 'read', error: formatError(error) })),
    ...notChecked.map((note) => ({ file: note.file, name: 'not checked', skipped: formatNote(note) })),
  ]);
}
