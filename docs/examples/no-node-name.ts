import { defineRule } from 'gatehouse';

export default defineRule({
  id: 'no-node-name',
  summary: 'The scheduler chooses the node.',
  why: 'A Pod that names its node skips taints and spreading.',
  default: 'Removes nodeName.',
  checkPod({ spec }, report) {
    const field = ['spec', 'nodeName'];
    if (spec.nodeName) report({ field, problem: 'is set', fix: 'remove it', default: [{ field, value: undefined }] });
  },
});
