import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 500;

type Load<Value> = (onFile: (path: string) => void) => Promise<Value>;

export function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return 'unreadable';
  }
}

/**
 * Loads a value now, and again whenever a file that it was read from changes. It polls, since the kubelet swaps a
 * symlink above the file, which file watchers miss. A change must hold still for one poll, as it may be half written.
 */
export async function followFiles<Value>(
  load: Load<Value>,
  use: (value: Value) => void | Promise<void>,
  onError: (error: Error) => void,
  signal: AbortSignal,
): Promise<void> {
  let loaded = new Map<string, string>();
  const reload = async (): Promise<void> => {
    const stamps = (loaded = new Map<string, string>());
    await use(await load((path) => stamps.set(path, stampOf(path))));
  };
  const poll = async (): Promise<void> => {
    for (let last = ''; !signal.aborted; await sleep(POLL_MS, undefined, { ref: false })) {
      const now = [...loaded.keys()].map(stampOf).join();
      if (now === last && now !== [...loaded.values()].join()) await reload().catch(onError);
      last = now;
    }
  };
  await reload();
  void poll();
}
