import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it, vi } from 'vitest';
import { pod, PRIVILEGED } from '../../../test/harness/objects.ts';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { addCheckAndFix } from '../src/check/arguments.ts';

const FILES = {
  'good.json': JSON.stringify(pod()),
  'bad.json': JSON.stringify(pod({ container: PRIVILEGED }), null, 2),
  'broken.yaml': 'kind: [Pod\n',
};

async function check(mode, names, flags = ['--format=json']) {
  const folder = folderWith({ ...FILES, 'policy.yaml': `mode: ${mode}\n` });
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addCheckAndFix(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(
      ['check', `--policy=${join(folder, 'policy.yaml')}`, ...flags, ...names.map((name) => join(folder, name))],
      { from: 'user' },
    );
    return { exitCode: process.exitCode, ...JSON.parse(write.mock.calls.map(([text]) => text).join('')) };
  } finally {
    write.mockRestore();
    process.exitCode = undefined;
  }
}

it.each([
  ['enforce', ['good.json'], 0, { deny: 0, objects: 1 }],
  ['enforce', ['good.json', 'bad.json'], 1, { deny: 2, objects: 2 }],
  ['warn', ['bad.json'], 0, { deny: 0, warn: 2 }],
  ['enforce', ['broken.yaml', 'bad.json'], 2, { deny: 2, errors: 1 }],
  ['audit', ['good.json', 'missing.yaml'], 2, { objects: 1, errors: 1 }],
])('in %s mode, %j exits with %i', async (mode, names, exitCode, summary) => {
  expect(await check(mode, names)).toMatchObject({ exitCode, summary });
});

it('a finding points at its field in the file', async () => {
  const { findings } = await check('enforce', ['bad.json']);
  expect(findings.find(({ rule }) => rule === 'privileged')).toMatchObject({
    file: expect.stringMatching(/bad\.json$/),
    line: FILES['bad.json'].split('\n').findIndex((line) => line.includes('"privileged"')) + 1,
  });
});

it('a bad policy or flag stops the command', async () => {
  await expect(check('strict', ['good.json'])).rejects.toThrow('policy.yaml:1:');
  await expect(check('enforce', ['good.json'], ['--format=xml'])).rejects.toMatchObject({
    code: 'commander.invalidArgument',
  });
});
