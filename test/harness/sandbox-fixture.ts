import { afterAll } from 'vitest';
import { Sandbox } from './processes.ts';

/** A sandbox that is closed when the test file ends. Start things in `beforeAll`, so that a failure still cleans up. */
export function useSandbox(): Sandbox {
  const sandbox = new Sandbox();
  afterAll(() => sandbox.close());
  return sandbox;
}
