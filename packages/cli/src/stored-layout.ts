import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { StoredPolicy } from '@gatehouse/server/installation';
import { isPolicyFileName } from './load-policy.ts';

/**
 * A stored policy's files as a user would keep them, and the `--policy` paths that load them in the stored order.
 * Where the layers have a folder to themselves it stands for them, and they are numbered if their names sort wrongly.
 */
export function arrangeFiles({ files, layers }: Pick<StoredPolicy, 'files' | 'layers'>): {
  files: StoredPolicy['files'];
  paths: string[];
} {
  const folder = posix.dirname(layers.at(-1)!);
  const isInFolder = (path: string): boolean =>
    posix.dirname(path) === folder && isPolicyFileName(posix.basename(path));
  const first = layers.findLastIndex((path) => !isInFolder(path)) + 1;
  const own = layers.slice(first);
  const inFolder = files.map(({ path }) => path).filter(isInFolder);
  if (own.length === 0 || !isDeepStrictEqual(own.toSorted(), inFolder.toSorted())) return { files, paths: layers };

  const paths = [...layers.slice(0, first), folder];
  if (isDeepStrictEqual(own, own.toSorted())) return { files, paths };
  const numbered = (path: string): string => {
    const number = String(own.indexOf(path) + 1).padStart(String(own.length).length, '0');
    return posix.join(folder, `${number}-${posix.basename(path)}`);
  };
  return { files: files.map(({ path, text }) => ({ path: own.includes(path) ? numbered(path) : path, text })), paths };
}
