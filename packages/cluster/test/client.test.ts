import { expect, it } from 'vitest';
import { pathOf } from '../src/client.ts';

it.each(['..', 'a/b', '%2e', ''])("a tenant's name %j cannot leave its path segment", (name) => {
  expect(() => pathOf('v1', 'secrets', 'shop', name)).toThrow('not a valid name');
});
