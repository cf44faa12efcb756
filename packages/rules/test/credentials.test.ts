import { expect, it } from 'vitest';
import { findCredential } from '../src/credentials.ts';
import { heldOut } from './labelled-env/held-out.ts';
import { forTuning } from './labelled-env/tuning.ts';

/** How many credentials and harmless variables get each answer. */
function score(variables) {
  const counts = { credential: { certain: 0, doubtful: 0, none: 0 }, harmless: { certain: 0, doubtful: 0, none: 0 } };
  for (const { name, value, credential } of variables)
    counts[credential ? 'credential' : 'harmless'][findCredential(name, value)?.certainty ?? 'none']++;
  return counts;
}

it('denies nothing harmless among the variables that it was tuned on', () => {
  expect(score(forTuning)).toEqual({
    credential: { certain: 306, doubtful: 70, none: 7 },
    harmless: { certain: 0, doubtful: 4, none: 411 },
  });
});

it('has the precision and recall that the docs give, on the held-out variables', () => {
  expect(score(heldOut)).toEqual({
    credential: { certain: 57, doubtful: 13, none: 5 },
    harmless: { certain: 3, doubtful: 2, none: 80 },
  });
});

it.each([
  ['ETCD_AUTH_TOKEN', 'jwt,priv-key=/opt/jwt.pem,sign-method=RS256,ttl=10m', undefined],
  ['ETCD_AUTH_TOKEN', 'jwt,password=hunter2', 'certain'],
  ['RESET_PASSWORD', 'email', undefined],
  ['REQUIRE_PASSWORD', 'always', undefined],
  ['REQUIRE_PASSWORD', 'sometimes', 'doubtful'],
  ['REDIS_REQUIRE_PASSWORD', 'hunter2', 'certain'],
  ['DB_PASSWORD', 'email', 'certain'],
  ['REDIS_AUTH', 'k8Jq2mZx9', 'certain'],
  ['PROXY_AUTH', 'K8sOAuth2', undefined],
])('tells a mode from a credential: %s=%s is %s', (name, value, certainty) => {
  expect(findCredential(name, value)?.certainty).toBe(certainty);
});
