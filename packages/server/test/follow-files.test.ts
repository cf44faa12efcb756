import { readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { followFiles } from '../src/follow-files.ts';

// Fake timers do not reach this module, so it is put on the global timer, which they do reach.
vi.mock('node:timers/promises', () => ({ setTimeout: (ms) => new Promise((resolve) => setTimeout(resolve, ms)) }));
vi.useFakeTimers();

const polls = (count) => vi.advanceTimersByTimeAsync(500 * count);

/** Follows a JSON file behind a link, as the kubelet mounts one. */
async function follow(text = '1') {
  const folder = folderWith({ 'first/value': text, 'second/value': '2' });
  symlinkSync('first', join(folder, 'data'));
  const file = join(folder, 'data/value');
  const [values, errors, controller] = [[], [], new AbortController()];
  onTestFinished(() => controller.abort());
  const load = async (onFile) => {
    onFile(file);
    return JSON.parse(readFileSync(file, 'utf8'));
  };
  await followFiles(
    load,
    (value) => values.push(value),
    (error) => errors.push(error.code ?? error.name),
    controller.signal,
  );
  return { folder, file, values, errors, controller };
}

it('loads once while nothing changes', async () => {
  const { values } = await follow();
  await polls(5);
  expect(values).toEqual([1]);
});

it('rejects if the first load fails', () => expect(follow('{')).rejects.toThrow(SyntaxError));

it('sees a link swapped above the file', async () => {
  const { folder, values } = await follow();
  symlinkSync('second', join(folder, 'next'));
  renameSync(join(folder, 'next'), join(folder, 'data'));
  await polls(3);
  expect(values).toEqual([1, 2]);
});

it('waits until a file has stopped changing', async () => {
  const { file, values, errors } = await follow();
  for (const text of ['[1', '[1,', '[1,2]']) {
    writeFileSync(file, text);
    await polls(1);
  }
  await polls(1);
  expect({ values, errors }).toEqual({ values: [1, [1, 2]], errors: [] });
});

it('reports a bad or missing file once, and recovers', async () => {
  const { file, values, errors } = await follow();
  for (const change of [() => writeFileSync(file, '{{'), () => rmSync(file), () => writeFileSync(file, '3')]) {
    change();
    await polls(5);
  }
  expect({ values, errors }).toEqual({ values: [1, 3], errors: ['SyntaxError', 'ENOENT'] });
});

it('stops when it is told to', async () => {
  const { file, values, controller } = await follow();
  controller.abort();
  writeFileSync(file, '22');
  await polls(5);
  expect(values).toEqual([1]);
});
