import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { decodeText, encodingOf, type Encoding } from './text.ts';

const MAX_FILE_BYTES = 256 * 1024 * 1024;
const LISTED_NAME = /\.(ya?ml|json)$|^Kustomization$/i;

export interface InputFile {
  /** `-` is standard input. */
  path: string;
  /** The absolute path with no link in it, which is the same however the file was reached. */
  realPath: string;
  /** Found in a folder, so it need not be a manifest. */
  found: boolean;
  /** Why this folder or link could not be followed. */
  error?: Error;
}

/** Whether an absolute path is this folder or below it. */
export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

function visit(
  path: string,
  found: boolean,
  files: Map<string, InputFile>,
  folders: Set<string>,
  skipped: RegExp,
): void {
  const add = (file: InputFile): void => {
    if (!file.found || !files.has(file.realPath)) files.set(file.realPath, file);
  };
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) {
      const isListed = !found || (LISTED_NAME.test(path.split(sep).at(-1)!) && stats?.isFile() !== false);
      if (isListed) add({ path, found, realPath: stats?.isFile() ? realpathSync.native(path) : resolve(path) });
      return;
    }
    const folder = realpathSync.native(path);
    if (folders.has(folder)) return;
    folders.add(folder);
    const entries = readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    // Links come last, so that a file goes by its own name where it has one.
    for (const entry of entries.sort((a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()))) {
      const { name } = entry;
      if (entry.isFile()) {
        if (LISTED_NAME.test(name)) add({ path: join(path, name), realPath: join(folder, name), found: true });
      } else if (!skipped.test(name)) visit(join(path, name), true, files, folders, skipped);
    }
  } catch (error) {
    add({ path, realPath: resolve(path), found, error: error as Error });
  }
}

/** The named files, and the YAML and JSON files below the named folders, each once. `hidden` searches hidden folders too. */
export function listFiles(paths: readonly string[], { hidden = false } = {}): InputFile[] {
  const skipped = hidden ? /^(\.git|node_modules)$/ : /^\.|^node_modules$/;
  const [files, folders] = [new Map<string, InputFile>(), new Set<string>()];
  for (const path of paths) {
    if (path === '-') files.set(path, { path, realPath: path, found: false });
    else visit(path, false, files, folders, skipped);
  }
  return [...files.values()];
}

function requireSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) throw new Error('the input is larger than 256 MiB');
}

function textOf(bytes: Buffer): { text: string; encoding: Encoding } {
  return { text: decodeText(bytes), encoding: encodingOf(bytes) };
}

export function readFileText(path: string): { text: string; encoding: Encoding } {
  requireSize(statSync(path).size);
  return textOf(readFileSync(path));
}

/** Reads a file, or standard input for `-`. */
export async function readText(path: string): Promise<{ text: string; encoding: Encoding }> {
  if (path !== '-') return readFileText(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    requireSize((size += chunk.length));
    chunks.push(chunk);
  }
  return textOf(Buffer.concat(chunks));
}
