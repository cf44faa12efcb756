// Where `plan --write` writes. It replaces only the files that it read as the policy.
import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAIN_FILE, type Destination } from '@gatehouse/audit';
import { encodeText, readText, writeAtomically } from '@gatehouse/manifests';
import type { PolicySource } from '@gatehouse/policy';
import { isPolicyFileName } from '../load-policy.ts';

export interface PlanOutput {
  destination: Destination;
  /** Writes the files that differ from what is there, in order, and gives their names. */
  write(files: readonly PolicySource[]): Promise<string[]>;
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
export const namesFolder = (path: string): boolean => isFolder(path) || /[/\\]$/.test(path);

/** A device or a pipe, such as /dev/stdout, holds nothing to lose. */
export function holdsData(path: string): boolean {
  return isFolder(path)
    ? readdirSync(path).some(isPolicyFileName)
    : (statSync(path, { throwIfNoEntry: false })?.isFile() ?? false);
}

export async function writeChanged(files: readonly PolicySource[], read: readonly PolicySource[]): Promise<string[]> {
  const written: string[] = [];
  for (const { file, text } of files) {
    const replaces = read.find((source) => source.file === file)?.text ?? null;
    if (text === replaces) continue;
    try {
      const encoding = replaces === null ? 'utf-8' : (await readText(file)).encoding;
      mkdirSync(dirname(file), { recursive: true });
      await writeAtomically(file, encodeText(text, encoding), { replaces });
    } catch (cause) {
      const done = written.length > 0 ? `, after ${written.join(', ')} had been; plan again to finish` : '';
      throw new Error(`${file} could not be written${done}: ${(cause as Error).message}`, { cause });
    }
    written.push(file);
  }
  return written;
}

/** `last` is the last `--policy`, if there is one, and `sources` are all of the files that were read. */
export function openPlanOutput(path: string, last: string | undefined, sources: readonly PolicySource[]): PlanOutput {
  const inPlace =
    last !== undefined && existsSync(path) && existsSync(last) && realpathSync(path) === realpathSync(last);
  if (!inPlace && holdsData(path))
    throw new Error(
      `${path} exists and is not the last --policy, so it is left as it is; give it as that, or write elsewhere`,
    );
  const fromFolder = last !== undefined && isFolder(last);
  const toFolder = namesFolder(path);
  if (fromFolder && !toFolder)
    throw new Error(`the last --policy is a folder, so --write must be one too, such as ${last}`);

  const first = fromFolder ? sources.findLastIndex(({ file }) => file !== join(last, basename(file))) + 1 : -1;
  const placeOf = (file: string): string => (toFolder ? join(path, fromFolder ? basename(file) : MAIN_FILE) : path);
  const files = sources.slice(first).map(({ file, text }) => ({ file: placeOf(file), text }));
  return {
    destination: { fixed: sources.slice(0, first), files, folder: toFolder ? path : undefined },
    write: (edited) => writeChanged(edited, inPlace ? files : []),
  };
}
