import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

function filesIn(folder: string): Map<string, Buffer> {
  const paths = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return new Map(
    paths
      .filter((path) => fs.statSync(join(folder, path)).isFile())
      .map((path) => [path, fs.readFileSync(join(folder, path))]),
  );
}

const topNames = (files: ReadonlyMap<string, Buffer>): Set<string> =>
  new Set([...files.keys()].map((path) => path.split('/')[0]!));

/**
 * Updates a volume in the steps of the kubelet's AtomicWriter. The files go into a new timestamped folder, the link
 * `..data` is swapped to it, the visible links are added and removed, and the old folder is deleted.
 */
export function writeVolume(volume: string, files: ReadonlyMap<string, Buffer>): void {
  const dataLink = join(volume, '..data');
  const oldFolder = fs.existsSync(dataLink) ? join(volume, fs.readlinkSync(dataLink)) : undefined;
  const old = oldFolder ? filesIn(oldFolder) : new Map<string, Buffer>();
  if (oldFolder && old.size === files.size && [...files].every(([path, data]) => old.get(path)?.equals(data))) return;

  const timestamp = new Date().toISOString().slice(0, 19).replace(/\D/g, '_');
  const folder = fs.mkdtempSync(join(volume, `..${timestamp}.`));
  fs.chmodSync(folder, 0o755);
  for (const [path, data] of files) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), data, { mode: 0o644 });
  }
  fs.symlinkSync(folder.slice(volume.length + 1), join(volume, '..data_tmp'));
  fs.renameSync(join(volume, '..data_tmp'), dataLink);

  const [before, after] = [topNames(old), topNames(files)];
  for (const name of after) if (!before.has(name)) fs.symlinkSync(join('..data', name), join(volume, name));
  for (const name of before) if (!after.has(name)) fs.unlinkSync(join(volume, name));
  if (oldFolder) fs.rmSync(oldFolder, { recursive: true });
}
