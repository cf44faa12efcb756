import type { Labels } from '@gatehouse/kube';

/** The annotation that decides for this Service, the value to give it, and whether it now makes it internal. */
export interface Exposure {
  annotation: string;
  value: string;
  internal: boolean;
}

type Provider = (annotations: Labels, loadBalancerClass: string) => Exposure;

const BETA = 'service.beta.kubernetes.io/';
/** What Go's strconv.ParseBool takes for true. */
const TRUE = ['true', 'True', 'TRUE', 't', 'T', '1'];

export function annotated(annotations: Labels, annotation: string, ...values: string[]): Exposure {
  return { annotation, value: values[0]!, internal: values.includes(annotations[annotation] ?? '') };
}

const aws: Provider = (annotations, loadBalancerClass) => {
  const [scheme, internal] = [`${BETA}aws-load-balancer-scheme`, `${BETA}aws-load-balancer-internal`];
  const type = annotations[`${BETA}aws-load-balancer-type`];
  if (loadBalancerClass.endsWith('/nlb') || type === 'external' || type === 'nlb-ip') {
    const decidedByOldKey = annotations[scheme] == null && annotations[internal] != null;
    return decidedByOldKey ? annotated(annotations, internal, ...TRUE) : annotated(annotations, scheme, 'internal');
  }
  return { annotation: internal, value: 'true', internal: !['', 'false'].includes(annotations[internal] ?? '') };
};

const gcp: Provider = (annotations, loadBalancerClass) => {
  const [current, old] = ['networking.gke.io/load-balancer-type', 'cloud.google.com/load-balancer-type'];
  const exposure = annotated(
    annotations,
    annotations[current] == null && annotations[old] != null ? old : current,
    'Internal',
    'internal',
  );
  return loadBalancerClass.endsWith('-legacy')
    ? { ...exposure, internal: loadBalancerClass.includes('internal') }
    : exposure;
};

export const providers = {
  aws,
  gcp,
  azure: (annotations) => annotated(annotations, `${BETA}azure-load-balancer-internal`, 'true'),
  openstack: (annotations) => annotated(annotations, `${BETA}openstack-internal-load-balancer`, 'true'),
  oci: (annotations) =>
    annotations['oci.oraclecloud.com/load-balancer-type']?.toLowerCase() === 'nlb'
      ? annotated(annotations, 'oci-network-load-balancer.oraclecloud.com/internal', ...TRUE)
      : annotated(annotations, `${BETA}oci-load-balancer-internal`, ...TRUE),
  alibaba: (annotations) => annotated(annotations, `${BETA}alibaba-cloud-loadbalancer-address-type`, 'intranet'),
  digitalocean: (annotations) => annotated(annotations, `${BETA}do-loadbalancer-network`, 'INTERNAL'),
} satisfies Record<string, Provider>;
