import { valueAt, type Volume } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';

const AUTOMOUNT = 'automountServiceAccountToken';

/** The audiences that API servers usually take. A token with any other is for another service. */
const API_AUDIENCE = /^(|api|https:\/\/kubernetes\.default(\.svc(\..*)?)?)$/;

function holdsApiToken(volume: Volume): boolean {
  const sources = valueAt(volume, ['projected', 'sources']);
  const tokens = Array.isArray(sources) ? sources.map((source) => valueAt(source, ['serviceAccountToken'])) : [];
  return tokens.some((token) => token && API_AUDIENCE.test((valueAt(token, ['audience']) as string | undefined) ?? ''));
}

export const serviceAccountToken = defineRule({
  id: 'service-account-token',
  summary: "Pods do not mount the token of their namespace's default ServiceAccount.",
  why: 'Every Pod that names no account shares that one, so any right that it is given goes to them all.',
  example: { fails: { spec: {} }, passes: { spec: { automountServiceAccountToken: false } } },
  reads: { '/ServiceAccount': [AUTOMOUNT] },
  checkPod({ spec }, report, { cluster, namespace }) {
    if ((spec.serviceAccountName || spec.serviceAccount || 'default') !== 'default') return;
    const account = (): unknown =>
      cluster.list('/ServiceAccount', namespace.name).find(({ metadata }) => metadata!.name === 'default');
    // The API server has given a Pod its token's volume before any webhook sees it. A template has none yet.
    if (!spec.volumes?.some(holdsApiToken) && (spec[AUTOMOUNT] ?? valueAt(account(), [AUTOMOUNT])) === false) return;
    report({
      field: ['spec', 'serviceAccountName'],
      problem: 'is the default account, and its token is mounted',
      fix: `set ${AUTOMOUNT} to false, or name a ServiceAccount of its own`,
    });
  },
});
