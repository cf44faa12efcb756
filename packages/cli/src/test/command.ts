import { formatResults, readCases, runCase, type CaseResult } from '@gatehouse/cases';
import { listFiles, readText } from '@gatehouse/manifests';
import { choosePolicy, type PolicyOptions } from '../load-policy.ts';

export interface TestOptions extends PolicyOptions {
  format: 'text' | 'json' | 'junit';
}

/** A folder of cases also holds the manifests that they name, and perhaps the policy. */
const HAS_CASES = /(?:^|[{,]\s*)["']?[Cc]ases?["']?\s*:/m;

export async function test(paths: string[], options: TestOptions): Promise<void> {
  const { policy, name } = await choosePolicy(options);
  const results: CaseResult[] = [];
  for (const { path, found, error } of listFiles(paths)) {
    if (error) throw error;
    const { text } = await readText(path);
    if (found && !HAS_CASES.test(text)) continue;
    for (const testCase of await readCases(path, text, policy)) results.push(await runCase(testCase, policy));
  }
  if (results.length === 0) throw new Error(`there is no file with the key cases in ${paths.join(', ')}`);
  process.stdout.write(formatResults(results, policy, name, options.format));
  process.exitCode = Number(results.some(({ differences }) => differences.length > 0));
}
