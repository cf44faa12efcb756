import { defineRule, z, type PodView } from 'gatehouse';

const NAME = 'company-ca';
const isChosen = ({ metadata }: PodView): boolean => metadata.labels?.['acme.example/trust'] === NAME;

// Each default is offered only while its field is missing, so a second pass adds nothing.
export default defineRule({
  id: 'ca-preset',
  summary: 'Pods labelled acme.example/trust=company-ca trust the company CA.',
  why: 'Internal services have certificates from that CA.',
  default: 'Adds the volume, its mount and SSL_CERT_DIR.',
  options: z.strictObject({ configMap: z.string().default(NAME).describe('The ConfigMap with the certificates') }),
  checkPod(pod, report, { options }) {
    if (!isChosen(pod) || pod.spec.volumes?.some(({ name }) => name === NAME)) return;
    const value = { name: NAME, configMap: { name: options.configMap } };
    report({
      field: ['spec', 'volumes'],
      problem: `lacks ${NAME}`,
      fix: 'add it',
      default: [{ field: ['spec', 'volumes', '-'], value }],
    });
  },
  checkContainer({ env, volumeMounts }, report, { pod, view }) {
    if (!isChosen(pod) || view.type === 'ephemeral') return;
    const append = (list: string, value: { name: string; [key: string]: string }): void =>
      report({
        field: [list],
        problem: `lacks ${value.name}`,
        fix: 'add it',
        default: [{ field: [list, '-'], value }],
      });
    if (!env?.some(({ name }) => name === 'SSL_CERT_DIR'))
      append('env', { name: 'SSL_CERT_DIR', value: '/etc/company-ca' });
    if (!volumeMounts?.some(({ name }) => name === NAME))
      append('volumeMounts', { name: NAME, mountPath: '/etc/company-ca' });
  },
});
