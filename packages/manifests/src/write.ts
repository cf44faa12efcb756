import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { decodeText } from './text.ts';

export class FileChangedError extends Error {
  readonly code = 'file-changed';
}

export interface WriteOptions {
  /** Write only if the file still has this text, as `readText` gave it. Null means only if there is no such file. */
  replaces?: string | null;
}

function requireUnchanged(path: string, replaces: WriteOptions['replaces']): void {
  if (replaces === undefined) return;
  const text = existsSync(path) ? decodeText(readFileSync(path)) : null;
  if (text === replaces) return;
  throw new FileChangedError(
    replaces === null
      ? `${path} exists and was not read, so it is left as it is`
      : `${path} has changed since it was read, so it is left as it is`,
  );
}

/** A new file in its place would lose the other hard links, and only root can give it another user's ownership. */
function canBeReplaced(file: Stats): boolean {
  const user = process.getuid?.() ?? 0;
  return file.nlink === 1 && (user === 0 || (user === file.uid && process.getgroups!().includes(file.gid)));
}

/** The file grows first, so that a full disk is met before any of its old bytes is overwritten. */
function overwrite(path: string, bytes: Buffer, oldSize: number): void {
  try {
    appendFileSync(path, bytes.subarray(oldSize));
  } catch (error) {
    truncateSync(path, oldSize);
    throw error;
  }
  writeFileSync(path, bytes, { flag: 'r+', flush: true });
  truncateSync(path, bytes.length);
}

/** Replaces a file in one step, or throws and leaves it as it was. Its owner, its mode and links to it are kept. */
export async function writeAtomically(
  path: string,
  content: string | Buffer,
  { replaces }: WriteOptions = {},
): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const file = statSync(path, { throwIfNoEntry: false });
  if (file) accessSync(path, constants.W_OK);
  // A rename would put a file in the place of a device, a pipe, or a link whose target is yet to be made.
  if (file ? !file.isFile() : lstatSync(path, { throwIfNoEntry: false })) return writeFileSync(path, content);
  if (file && !canBeReplaced(file)) {
    requireUnchanged(path, replaces);
    return overwrite(path, Buffer.from(content), file.size);
  }
  await writeFileAtomic(path, '', {
    fsync: false,
    // The library takes a short write, as on a nearly full disk, for a whole one, so the content is written here.
    tmpfileCreated(temporary) {
      writeFileSync(temporary, content, { flush: true });
      requireUnchanged(path, replaces);
    },
  });
}
