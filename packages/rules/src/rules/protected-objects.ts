import { defineRule } from '../rule.ts';

const LABEL = 'gatehouse/protected';

const claim = (labels: object): object => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'orders', labels },
});

export const protectedObjects = defineRule({
  id: 'protected-objects',
  summary: 'An object of any kind with the label `gatehouse/protected: "true"` is not deleted.',
  why: 'One wrong command or sync can delete a volume or a namespace that nothing brings back. Deleting its owner or its CRD still removes it, so label those too. A Pod can still be evicted.',
  severity: 'high',
  example: { given: { request: { operation: 'DELETE' } }, fails: claim({ [LABEL]: 'true' }), passes: claim({}) },
  kinds: ['*'],
  operations: ['DELETE'],
  skipsWrites: true,
  deleteSelector: { matchLabels: { [LABEL]: 'true' } },
  checkObject({ metadata }, report) {
    if (metadata?.labels?.[LABEL] !== 'true') return;
    report({
      field: ['metadata', 'labels', LABEL],
      problem: 'is true, so the object may not be deleted',
      fix: 'remove the label first, if it really is to go',
    });
  },
});
