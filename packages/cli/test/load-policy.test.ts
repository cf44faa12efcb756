import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { findPolicyFiles, loadPolicy } from '../src/load-policy.ts';

it.each([
  [[], []],
  [['gatehouse.yml'], ['gatehouse.yml']],
  [['gatehouse.yml', 'gatehouse.yaml'], ['gatehouse.yaml']],
])('in a folder with %j, the policy is %j unless one is named', (present, found) => {
  const start = process.cwd();
  process.chdir(folderWith(Object.fromEntries(present.map((name) => [name, '']))));
  onTestFinished(() => process.chdir(start));
  expect(findPolicyFiles(undefined)).toEqual(found);
  expect(findPolicyFiles(['other.yaml'])).toEqual(['other.yaml']);
});

it('a later file changes only what it names', async () => {
  const folder = folderWith({ 'base.yaml': 'mode: audit\nteams: { label: owner }\n', 'prod.yaml': 'mode: enforce\n' });
  const { content } = await loadPolicy([join(folder, 'base.yaml'), join(folder, 'prod.yaml')]);
  expect(content).toMatchObject({ mode: 'enforce', teams: { label: 'owner' } });
});

it('a missing file is an error, and never the default policy', async () => {
  await expect(loadPolicy([join(folderWith({}), 'missing.yaml')])).rejects.toThrow(/missing\.yaml: ENOENT/);
});

it('a failed load still names each file that it needed, so that a server can wait for it', async () => {
  const folder = folderWith({
    'policy.yaml': 'mode: audit\nrules: { image-signature: { signers: [{ images: ["*"], keyFile: cosign.pub }] } }\n',
  });
  const files = [];
  await expect(loadPolicy([join(folder, 'policy.yaml')], (file) => files.push(file))).rejects.toThrow('cosign.pub');
  expect(files).toEqual([join(folder, 'policy.yaml'), join(folder, 'cosign.pub')]);
});

it('a folder stands for its YAML files, in the order of their names', async () => {
  const row = (name) => `exceptions: [{ rules: [privileged], namespace: a, name: ${name}, reason: r }]\n`;
  const folder = folderWith({
    'b.yml': `mode: enforce\n${row('b')}`,
    'a.yaml': `mode: warn\n${row('a')}`,
    'cosign.pub': '',
    '.draft.yaml': '',
  });
  const followed = [];
  const { content } = await loadPolicy([folder], (file) => followed.push(file));
  expect([content.mode, ...content.exceptions.map(({ name }) => name)]).toEqual(['enforce', 'a', 'b']);
  expect(followed).toEqual([folder, join(folder, 'a.yaml'), join(folder, 'b.yml')]);
  await expect(loadPolicy([folderWith({})])).rejects.toThrow('the folder has no .yaml or .yml file');
});
