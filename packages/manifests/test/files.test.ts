import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { listFiles, readText, writeAtomically } from '../src/index.ts';

it('a folder gives its YAML and JSON in order, without hidden folders, node_modules or link loops', () => {
  const folder = folderWith({
    'b.yml': '',
    'a.YAML': '',
    'notes.md': '',
    'sub/c.json': '',
    '.git/d.yaml': '',
    'node_modules/e.yaml': '',
  });
  symlinkSync(folder, join(folder, 'sub/loop'));
  expect(listFiles([folder]).map(({ path, found }) => [relative(folder, path), found])).toEqual([
    ['a.YAML', true],
    ['b.yml', true],
    ['sub/c.json', true],
  ]);
});

it('a named file is listed once, whatever its ending, and even if it is missing', () => {
  expect(listFiles(['-', './missing.txt', 'missing.txt'])).toEqual([
    { path: '-', found: false },
    { path: 'missing.txt', found: false },
  ]);
});

it('a file past the size limit is refused', async () => {
  const file = join(folderWith({ 'huge.yaml': '' }), 'huge.yaml');
  truncateSync(file, 256 * 1024 * 1024 + 1);
  await expect(readText(file)).rejects.toThrow('larger than 256 MiB');
});

it('a write keeps the permissions and a link, and leaves nothing behind', () => {
  const folder = folderWith({ 'real.yaml': 'old' });
  const [real, link] = [join(folder, 'real.yaml'), join(folder, 'link.yaml')];
  chmodSync(real, 0o660);
  symlinkSync(real, link);
  writeAtomically(link, 'new');
  expect(readFileSync(real, 'utf8')).toBe('new');
  expect(statSync(real).mode & 0o777).toBe(0o660);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(['link.yaml', 'real.yaml']);
});

it('a write that fails throws, and leaves nothing behind', () => {
  const folder = folderWith({});
  mkdirSync(join(folder, 'taken'));
  expect(() => writeAtomically(join(folder, 'taken'), 'new')).toThrow('EISDIR');
  expect(readdirSync(folder)).toEqual(['taken']);
});
