import { rmSync } from 'node:fs';
import { mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { PolicyError, type Policy } from '@gatehouse/policy';
import type { StoredPolicy } from './stored-policy.ts';

/** Compiles these policy files, and tells `onFile` of each file that it reads. */
export type LoadFiles = (files: readonly string[], onFile: (path: string) => void) => Promise<Policy>;

export interface Unpacked {
  policy: Policy;
  stored: StoredPolicy;
  /** Deletes the files. A plugin may read those beside it for as long as it is in use. */
  remove(): void;
}

export async function writeFiles({ files }: Pick<StoredPolicy, 'files'>, folder: string): Promise<void> {
  for (const { path, text } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

/** Loads a stored policy from a temporary folder, just as CI loads it. `onOutsideFile` hears of mounted files. */
export async function unpackPolicy(
  stored: StoredPolicy,
  load: LoadFiles,
  onOutsideFile: (path: string) => void = () => undefined,
): Promise<Unpacked> {
  const folder = (await mkdtemp(join(tmpdir(), 'gatehouse-policy-'))) + sep;
  const remove = (): void => {
    process.off('exit', remove);
    rmSync(folder, { recursive: true, force: true });
  };
  process.on('exit', remove);
  try {
    await writeFiles(stored, folder);
    const layers = stored.layers.map((path) => join(folder, path));
    const policy = await load(layers, (path) => (path.startsWith(folder) ? undefined : onOutsideFile(path)));
    return { policy, stored, remove };
  } catch (cause) {
    remove();
    throw new PolicyError((cause as Error).message.replaceAll(folder, ''), { cause });
  }
}
