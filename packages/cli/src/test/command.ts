import { formatResults, readCases, runCase, type CaseResult } from '@gatehouse/cases';
import { listFiles, readText } from '@gatehouse/manifests';
import { describePolicy, findPolicyFiles, loadPolicy } from '../load-policy.ts';

export interface TestOptions {
  policy?: string[];
  format: 'text' | 'json' | 'junit';
}

/** A folder of cases also holds the manifests that they name, and perhaps the policy. */
const HAS_CASES = /^\W*cases["']?\s*:/m;

export async function test(paths: string[], options: TestOptions): Promise<void> {
  const files = findPolicyFiles(options.policy);
  const policy = await loadPolicy(files);
  const results: CaseResult[] = [];
  for (const { path, found, error } of listFiles(paths)) {
    if (error) throw error;
    const { text } = await readText(path);
    if (found && !HAS_CASES.test(text)) continue;
    for (const testCase of await readCases(path, text, policy)) results.push(await runCase(testCase, policy));
  }
  if (results.length === 0) throw new Error(`there is no file with the key cases in ${paths.join(', ')}`);
  process.stdout.write(formatResults(results, policy, describePolicy(files, policy), options.format));
  process.exitCode = Number(results.some(({ differences }) => differences.length > 0));
}
