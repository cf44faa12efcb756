import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { refusalOf } from '../src/address-guard.ts';
import { parseChallenge } from '../src/challenge.ts';
import { credentialsFor, keyMatches, parseDockerConfig } from '../src/docker-config.ts';
import { guardLookup } from '../src/transport.ts';

// These two tests judge text and made-up answers. They open no connection.
it.each([
  ['https://registry.example', false],
  ['https://10.0.0.5', false],
  ['http://registry.example', true],
  ['https://localhost', true],
  ['https://a.localhost.', true],
  ['https://127.0.0.2', true],
  ['https://2130706433', true],
  ['https://[::1]', true],
  ['https://[::ffff:127.0.0.1]', true],
  ['https://169.254.0.1', true],
  ['https://[fe80::1]', true],
  ['file:///a', true],
  ['http://127.0.0.1:5000', false],
  ['http://127.0.0.1:5001', true],
])('the guard refuses %s: %s', (url, refused) =>
  expect(refusalOf(new URL(url), ['127.0.0.1:5000']) !== undefined).toBe(refused),
);

it('the guard refuses a name that has any forbidden address', () => {
  const errors = [];
  for (const address of ['192.0.2.2', '127.0.0.1'])
    guardLookup((_, __, done) => done(null, [{ address: '192.0.2.1' }, { address }]))('a.example', {}, (error) =>
      errors.push(error?.message),
    );
  expect(errors).toEqual([undefined, expect.stringContaining('loopback or link-local')]);
});

it.each([
  [
    'Bearer realm="https://a/t",service="s",scope="repository:a:pull,push"',
    { scheme: 'bearer', realm: 'https://a/t', service: 's' },
  ],
  ['Basic realm="x", bearer Realm=https://a/t', { scheme: 'bearer', realm: 'https://a/t' }],
  ['BASIC realm="Bearer realm=x"', { scheme: 'basic' }],
  ['Bearer service="s"', undefined],
  ['', undefined],
])('the challenge %s', (header, challenge) => expect(parseChallenge(header)).toEqual(challenge));

it('a quoted realm survives whatever it holds and whatever follows it', async () => {
  await fc.assert(
    fc.property(fc.string({ minLength: 1 }), fc.string(), (realm, rest) => {
      expect(parseChallenge(`Bearer realm="${realm.replace(/["\\]/g, '\\$&')}", ${rest}`).realm).toBe(realm);
    }),
    { seed: 5, numRuns: 5000 },
  );
});

it.each([
  ['https://index.docker.io/v1/', 'docker.io', true],
  ['*.r.example', 'eu.r.example', true],
  ['*.example', 'eu.r.example', false],
  ['r.example', 'r.example:5000', false],
  ['r.example/team', 'r.example', true],
  ['r.example/other', 'r.example', false],
  ['r.example', 'r.example.evil', false],
])('the pull secret key %s fits %s/team/app: %s', (key, host, fits) =>
  expect(keyMatches(key, host, 'team/app')).toBe(fits),
);

it('reads the old .dockercfg, most specific key first', () => {
  const config = parseDockerConfig(
    JSON.stringify({ 'r.example': { auth: btoa('a:b:c') }, 'r.example/team': { username: 'd', password: 'e' } }),
  );
  expect(credentialsFor(config, 'r.example', 'team/app')).toEqual([
    { username: 'd', password: 'e' },
    { username: 'a', password: 'b:c' },
  ]);
});
