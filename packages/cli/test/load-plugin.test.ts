import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeVolume } from '../../../test/harness/atomic-writer.ts';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { loadPlugin } from '../src/load-plugin.ts';

const load = async (path, files = []) => (await loadPlugin(path, (file) => files.push(file))).exports[0];

it('runs what a module may hold, and names each file that it read', async () => {
  const folder = folderWith({
    'main.ts': `
      import { readFileSync } from 'node:fs';
      import { parseQuantity, type Rule } from 'gatehouse';
      import packaged from 'packaged';
      import data from './lib/data.json' with { type: 'json' };
      import old from './lib/old.cjs';
      import { late } from './lib/late.mjs';
      enum Size { Small = 3 }
      const require: Rule | string = 'import.meta';
      export const values = [typeof parseQuantity, packaged, data.a, old.b, late, Size.Small, require,
        readFileSync(new URL('note.txt', import.meta.url), 'utf8')];`,
    'lib/data.json': '{ "a": 1 }',
    'lib/old.cjs': 'module.exports = { b: 2 };',
    'lib/late.mjs': "import '../main.ts'; export const late = await Promise.resolve('awaited');",
    'node_modules/packaged/index.js': "module.exports = 'from a package';",
    'note.txt': 'beside',
  });
  const files = [];
  expect((await load(join(folder, 'main.ts'), files)).values).toEqual([
    'function',
    'from a package',
    1,
    2,
    'awaited',
    3,
    'import.meta',
    'beside',
  ]);
  expect(files).toEqual(['main.ts', 'lib/data.json', 'lib/old.cjs', 'lib/late.mjs'].map((file) => join(folder, file)));
});

it('gives the place of a syntax error, and names a missing import so that it is watched for', async () => {
  const folder = folderWith({ 'bad.ts': 'export const a = 1;\nconst = 2;', 'needs.ts': "import './gone.ts';" });
  await expect(load(join(folder, 'bad.ts'))).rejects.toThrow(/bad\.ts.*\(2:\d+\)/);
  const files = [];
  await expect(load(join(folder, 'needs.ts'), files)).rejects.toThrow('gone.ts');
  expect(files).toContain(join(folder, 'gone.ts'));
});

it('reads a plugin and its imports again after the kubelet has deleted their old folder', async () => {
  const volume = folderWith({});
  for (const version of [1, 2, 3]) {
    const files = { 'rules/main.ts': "export * from './part.ts';", 'rules/part.ts': `export const v = ${version};` };
    writeVolume(volume, new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
    expect((await load(join(volume, 'rules/main.ts'))).v).toBe(version);
  }
});

it('keeps nothing of earlier loads: 200 of a plugin that holds 1 MB fit in a heap of 64 MB', () => {
  const folder = folderWith({});
  const program = `
    import { writeFileSync } from 'node:fs';
    import { loadPlugin } from ${JSON.stringify(new URL('../src/load-plugin.ts', import.meta.url).href)};
    let held = 0;
    for (let n = 0; n < 200; n++) {
      writeFileSync('big.ts', 'export const table = new Array(125_000).fill(' + n + '.5);');
      held += (await loadPlugin(process.cwd() + '/big.ts', () => {})).exports[1].length;
    }
    process.stdout.write(String(held));`;
  const args = ['--max-old-space-size=64', '--input-type=module', '--eval', program];
  expect(execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' })).toBe('25000000');
});
