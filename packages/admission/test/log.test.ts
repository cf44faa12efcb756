import { Writable } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { createLog } from '../src/log.ts';

it('holds a bounded amount while the output is blocked', async () => {
  const blocked = new Writable({ write: () => undefined });
  const log = createLog('info', blocked);
  for (let n = 0; n < 30; n++) {
    log.info('a'.repeat(2 ** 20));
    await nextTurn();
  }
  expect(Math.floor(blocked.writableLength / 2 ** 20)).toBe(8);
});
