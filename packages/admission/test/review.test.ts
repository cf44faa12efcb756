import { expect, it } from 'vitest';
import { formatResponse } from '../src/review.ts';

const patch = [{ op: 'add', path: '/a', value: 'é' }];

it.each([
  [{ patch: [] }, { allowed: true }],
  [{ warnings: ['"a"\n'] }, { allowed: true, warnings: ['"a"\n'] }],
  [{ denial: '' }, { allowed: false, status: { code: 403, reason: 'Forbidden', message: '' } }],
  [{ patch }, { allowed: true, patchType: 'JSONPatch', patch: 'W3sib3AiOiJhZGQiLCJwYXRoIjoiL2EiLCJ2YWx1ZSI6IsOpIn1d' }],
])('writes the decision %j', (decision, response) => {
  expect(JSON.parse(formatResponse('the-uid', { findings: [], ...decision }))).toEqual({
    apiVersion: 'admission.k8s.io/v1',
    kind: 'AdmissionReview',
    response: { uid: 'the-uid', ...response },
  });
});
