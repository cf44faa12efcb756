import { describeFinding } from '@gatehouse/policy';
import { fullTitle, needsAction, type CheckResult, type FileFinding } from './check-result.ts';
import { formatError, formatNote } from './check-text.ts';
import { escapeMarkup } from './escape.ts';

function lines(findings: readonly FileFinding[]): string {
  return findings
    .map((finding) =>
      escapeMarkup(`${finding.file}:${finding.line}:${finding.column}: ${finding.outcome} ${describeFinding(finding)}`),
    )
    .join('\n');
}

function testCase(file: string, name: string, content: string): string {
  return `    <testcase classname="${escapeMarkup(file)}" file="${escapeMarkup(file)}" name="${escapeMarkup(name)}">${content}</testcase>\n`;
}

/** One test case for each object, which fails if the object is denied. */
export function checkAsJunit({ objects, errors, notChecked }: CheckResult): string {
  let failures = 0;
  const cases = objects.map((object) => {
    const { file, findings } = object;
    const denied = findings.filter(({ outcome }) => outcome === 'deny');
    const others = findings.filter((finding) => needsAction(finding) && finding.outcome !== 'deny');
    if (denied.length > 0) failures++;
    const failure =
      denied.length > 0
        ? `<failure message="${[...new Set(denied.map(({ rule }) => rule))].join(', ')}">${lines(denied)}</failure>`
        : '';
    return testCase(
      file,
      fullTitle(object),
      failure + (others.length > 0 ? `<system-out>${lines(others)}</system-out>` : ''),
    );
  });
  for (const error of errors)
    cases.push(testCase(error.file, 'read', `<error message="${escapeMarkup(formatError(error))}"/>`));
  for (const note of notChecked)
    cases.push(testCase(note.file, 'not checked', `<skipped message="${escapeMarkup(formatNote(note))}"/>`));
  const counts = `name="gatehouse" tests="${cases.length}" failures="${failures}" errors="${errors.length}" skipped="${notChecked.length}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts}>\n  <testsuite ${counts}>\n${cases.join('')}  </testsuite>\n</testsuites>\n`;
}
