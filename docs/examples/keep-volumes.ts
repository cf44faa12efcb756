import { defineRule } from 'gatehouse';

export default defineRule({
  id: 'keep-volumes',
  summary: 'Only the storage group deletes a database volume.',
  why: 'Its data goes with it.',
  kinds: ['/PersistentVolumeClaim'],
  operations: ['DELETE'],
  skipsWrites: true,
  deleteSelector: { matchLabels: { tier: 'database' } },
  checkObject(_, report, { request }) {
    if (!request?.groups.includes('storage'))
      report({ field: ['metadata', 'labels', 'tier'], problem: 'is database', fix: 'ask the storage group' });
  },
});
