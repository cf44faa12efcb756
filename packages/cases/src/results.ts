import { oneLine, type Policy } from '@gatehouse/policy';
import { junitOf, plural } from '@gatehouse/reports';

export interface CaseResult {
  name: string;
  file: string;
  /** `file:line:column`. */
  place: string;
  /** Empty if the case passed. */
  differences: string[];
  /** The rules that it tests. */
  covers: string[];
}

/** The rules that are on somewhere, and that no case expects anything of. */
function uncoveredRules(results: readonly CaseResult[], { ruleSets }: Policy): string[] {
  const covered = new Set(results.flatMap(({ covers }) => covers));
  return [...new Set(ruleSets.flatMap(({ byId }) => [...byId.keys()]))].filter((rule) => !covered.has(rule));
}

export function formatResults(
  results: readonly CaseResult[],
  policy: Policy,
  policyName: string,
  format: 'text' | 'json' | 'junit',
): string {
  const failed = results.filter(({ differences }) => differences.length > 0);
  const uncovered = uncoveredRules(results, policy);
  if (format === 'json') {
    const summary = {
      policy: policyName,
      passed: results.length - failed.length,
      failed: failed.length,
      uncoveredRules: uncovered,
    };
    return `${JSON.stringify({ cases: results, summary }, null, 2)}\n`;
  }
  if (format === 'junit') {
    return junitOf([
      ...results.map(({ file, name, differences }) => ({
        file,
        name,
        failure: differences.length > 0 ? { message: 'not as expected', lines: differences } : undefined,
      })),
      ...uncovered.map((rule) => ({ file: 'coverage', name: rule, skipped: 'no case covers this rule' })),
    ]);
  }
  const lines = [
    ...failed.flatMap(({ place, name, differences }) => [
      `${place}: FAIL ${name}`,
      ...differences.map((line) => `    ${line}`),
      '',
    ]),
    ...(failed.length > 0 ? ['Lines with - were expected, and lines with + happened.'] : []),
    `Policy: ${policyName}`,
    `${plural(results.length, 'case')}: ${results.length - failed.length} passed, ${failed.length} failed.`,
    ...(uncovered.length > 0 ? [`No case covers: ${uncovered.join(', ')}.`] : []),
  ];
  return `${lines.map((line) => oneLine(line)).join('\n')}\n`;
}
