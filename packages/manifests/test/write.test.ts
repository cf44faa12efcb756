import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { writeAtomically } from '../src/index.ts';

function oldFile() {
  const folder = folderWith({ 'real.yaml': 'old text' });
  const [real, link] = [join(folder, 'real.yaml'), join(folder, 'link.yaml')];
  return { folder, real, link, read: (path = real) => readFileSync(path, 'utf8') };
}

it('a write keeps the permissions and a link, and leaves nothing behind', async () => {
  const { folder, real, link, read } = oldFile();
  chmodSync(real, 0o660);
  symlinkSync(real, link);
  await writeAtomically(link, 'new', { replaces: 'old text' });
  expect([read(), statSync(real).mode & 0o777, lstatSync(link).isSymbolicLink()]).toEqual(['new', 0o660, true]);
  expect(readdirSync(folder).sort()).toEqual(['link.yaml', 'real.yaml']);
});

it.runIf(process.getuid?.() === 0)("root keeps another user's ownership", async () => {
  const { real } = oldFile();
  chownSync(real, 1234, 5678);
  await writeAtomically(real, 'new');
  expect(statSync(real)).toMatchObject({ uid: 1234, gid: 5678, size: 3 });
});

it.each(['new', 'a longer text'])('a hard link gets the text too: %s', async (text) => {
  const { real, link, read } = oldFile();
  linkSync(real, link);
  await writeAtomically(real, text);
  expect([read(), read(link)]).toEqual([text, text]);
});

it('a link to a file that is yet to be made stays a link', async () => {
  const { folder, link, read } = oldFile();
  symlinkSync('later.yaml', link);
  await writeAtomically(link, 'new', { replaces: null });
  expect(read(join(folder, 'later.yaml'))).toBe('new');
});

it.each([
  ['what was read earlier', false],
  ['what was read earlier', true],
  [null, false],
])('a file that is not %j is left as it is (hard link: %s)', async (replaces, linked) => {
  const { folder, real, link, read } = oldFile();
  if (linked) linkSync(real, link);
  await expect(writeAtomically(real, 'new', { replaces })).rejects.toMatchObject({ code: 'file-changed' });
  expect([read(), readdirSync(folder).length]).toEqual(['old text', linked ? 2 : 1]);
});

it('a write that fails throws, and leaves nothing behind', async () => {
  const folder = folderWith({});
  mkdirSync(join(folder, 'taken'));
  await expect(writeAtomically(join(folder, 'taken'), 'new')).rejects.toThrow('EISDIR');
  expect(readdirSync(folder)).toEqual(['taken']);
});
