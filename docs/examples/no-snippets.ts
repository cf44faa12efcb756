import { defineRule } from 'gatehouse';

export default defineRule({
  id: 'no-snippets',
  summary: 'Ingresses carry no nginx configuration of their own.',
  why: "A snippet runs with the rights of the cluster's ingress controller.",
  default: 'Removes the annotations.',
  kinds: ['networking.k8s.io/Ingress'],
  checkObject({ metadata }, report) {
    for (const key of Object.keys(metadata?.annotations ?? {}).filter((key) => key.endsWith('-snippet'))) {
      const field = ['metadata', 'annotations', key];
      report({ field, problem: 'is set', fix: 'remove it', default: [{ field, value: undefined }] });
    }
  },
});
