import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const MAIN = fileURLToPath(new URL('../src/main.ts', import.meta.url));

// Exit code 1 means that something was denied, so no other failure may use it.
it.each([
  ['--version', 0, /^$/],
  ['check --no-such-flag .', 2, /unknown option '--no-such-flag'/],
  ['check --policy=missing.yaml .', 2, /^gatehouse: missing\.yaml: [^\n]+\n$/],
])('gatehouse %s exits with %i', (args, status, stderr) => {
  expect(spawnSync(process.execPath, [MAIN, ...args.split(' ')], { encoding: 'utf8' })).toMatchObject({
    status,
    stderr: expect.stringMatching(stderr),
  });
});
