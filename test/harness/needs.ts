import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { ROOT } from './processes.ts';

/** Other projects' manifests, which are not part of this repository. */
export const CORPUS = process.env.GATEHOUSE_CORPUS ?? join(ROOT, '../shared/corpus');

export function findTool(program: string): string | undefined {
  return process.env
    .PATH!.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);
}

/** For `skipIf`. It says what is missing, and in CI a missing tool is a failure. */
export function lacks(...programs: string[]): boolean {
  const missing = programs.filter((program) => !findTool(program) && !existsSync(program)).join(', ');
  if (missing && process.env.GATEHOUSE_REQUIRE_TOOLS) throw new Error(`missing ${missing}`);
  if (missing) console.warn(`Skipping the tests that need ${missing}.`);
  return missing !== '';
}

export function lacksCorpus(part = ''): boolean {
  const absent = !existsSync(join(CORPUS, part));
  if (absent) console.warn('Skipping the tests that need the corpus; set GATEHOUSE_CORPUS to run them.');
  return absent;
}
