import { defineRule } from 'gatehouse';

export default defineRule({
  id: 'internal-service',
  summary: 'Services are on the internal network.',
  why: 'Our load balancer controller exposes any other Service.',
  kinds: ['/Service'],
  checkObject({ metadata }, report) {
    if (metadata?.annotations?.['acme.example/network'] === 'internal') return;
    report({
      field: ['metadata', 'annotations', 'acme.example/network'],
      problem: 'is not internal',
      fix: 'set it to internal',
    });
  },
});
