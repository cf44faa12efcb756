import { symlinkSync, truncateSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { listFiles, readText } from '../src/index.ts';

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
  expect(listFiles(['-', './missing.txt', 'missing.txt'])).toMatchObject([
    { path: '-', found: false },
    { path: 'missing.txt', found: false },
  ]);
});

it('a file past the size limit is refused', async () => {
  const file = join(folderWith({ 'huge.yaml': '' }), 'huge.yaml');
  truncateSync(file, 256 * 1024 * 1024 + 1);
  await expect(readText(file)).rejects.toThrow('larger than 256 MiB');
});

it('a link that leads to itself is reported, and a file with two names is listed by its own', () => {
  const folder = folderWith({ 'b.yaml': '' });
  symlinkSync('b.yaml', join(folder, 'a.yaml'));
  symlinkSync('loop', join(folder, 'loop'));
  expect(listFiles([folder]).map(({ path, error }) => [relative(folder, path), error?.code])).toEqual([
    ['b.yaml', undefined],
    ['loop', 'ELOOP'],
  ]);
});
