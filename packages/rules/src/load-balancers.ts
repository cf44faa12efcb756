// How each cloud's controller decides whether a Service's load balancer is internal.
import type { Labels } from '@gatehouse/kube';
import type { Fault } from './rule.ts';

export interface Provider {
  /** What makes the load balancer public. It is undefined for a class that this provider's controllers ignore. */
  checkLoadBalancer(annotations: Labels, loadBalancerClass: string): Fault[] | undefined;
  /** The same for a Service whose type is not LoadBalancer. */
  checkOtherType?(annotations: Labels): Fault[];
}

const BETA = 'service.beta.kubernetes.io/';
/** What Go's strconv.ParseBool takes for true. */
const TRUE = ['true', 'True', 'TRUE', 't', 'T', '1'];

function notInternal(annotation: string, value: string, about?: string): Fault {
  return {
    field: ['metadata', 'annotations', annotation],
    problem: 'does not make the load balancer internal',
    fix: `set it to "${value}"`,
    about,
  };
}

/** A fault unless the annotation has one of the values. The first is the one to advise. */
export function requireAnnotation(annotations: Labels, annotation: string, ...values: string[]): Fault[] {
  return values.includes(annotations[annotation] ?? '') ? [] : [notInternal(annotation, values[0]!)];
}

/** Controllers read an annotation's old name only where the current one is absent. */
function nameInUse(annotations: Labels, current: string, old: string): string {
  return annotations[current] == null && annotations[old] != null ? old : current;
}

/** Kubernetes' own service controller, which most clouds build on, skips every Service that has a class. */
function withoutClasses(check: (annotations: Labels) => Fault[]): Provider {
  return {
    checkLoadBalancer: (annotations, loadBalancerClass) => (loadBalancerClass ? undefined : check(annotations)),
  };
}

const AWS_SCHEME = `${BETA}aws-load-balancer-scheme`;
const AWS_INTERNAL = `${BETA}aws-load-balancer-internal`;
const AWS_TYPE = `${BETA}aws-load-balancer-type`;
const AWS_TARGET_TYPE = `${BETA}aws-load-balancer-nlb-target-type`;

/** With neither annotation, the scheme is that of a flag or of an existing load balancer, and we can see neither. */
function checkAwsScheme(annotations: Labels): Fault[] {
  return nameInUse(annotations, AWS_SCHEME, AWS_INTERNAL) === AWS_INTERNAL
    ? requireAnnotation(annotations, AWS_INTERNAL, ...TRUE)
    : requireAnnotation(annotations, AWS_SCHEME, 'internal');
}

const aws: Provider = {
  checkLoadBalancer(annotations, loadBalancerClass) {
    if (loadBalancerClass) return loadBalancerClass.endsWith('/nlb') ? checkAwsScheme(annotations) : undefined;
    if (['external', 'nlb-ip'].includes(annotations[AWS_TYPE] ?? '')) return checkAwsScheme(annotations);
    if (['', 'false'].includes(annotations[AWS_INTERNAL] ?? '')) return [notInternal(AWS_INTERNAL, 'true')];
    // The cloud provider ignores the scheme, but the Load Balancer Controller's webhook may yet claim the Service.
    return annotations[AWS_SCHEME] === 'internet-facing' ? [notInternal(AWS_SCHEME, 'internal')] : [];
  },
  // The Load Balancer Controller goes by these annotations, whatever the Service's type.
  checkOtherType(annotations) {
    const asksForOne =
      ['ip', 'instance'].includes(annotations[AWS_TARGET_TYPE] ?? '') || annotations[AWS_SCHEME] === 'internet-facing';
    const type = annotations[AWS_TYPE];
    return type === 'nlb-ip' || (type === 'external' && asksForOne) ? checkAwsScheme(annotations) : [];
  },
};

const GKE_CLASS = /^networking\.gke\.io\/l4-regional-(internal|external)(?:-legacy)?$/;

const gcp: Provider = {
  checkLoadBalancer(annotations, loadBalancerClass) {
    if (!loadBalancerClass) {
      const name = nameInUse(
        annotations,
        'networking.gke.io/load-balancer-type',
        'cloud.google.com/load-balancer-type',
      );
      return requireAnnotation(annotations, name, 'Internal', 'internal');
    }
    const scheme = GKE_CLASS.exec(loadBalancerClass)?.[1];
    if (scheme !== 'external') return scheme ? [] : undefined;
    const fix = `set it to ${loadBalancerClass.replace('external', 'internal')}`;
    return [{ field: ['spec', 'loadBalancerClass'], problem: 'is an external class', fix }];
  },
};

const alibaba: Provider = {
  checkLoadBalancer(annotations, loadBalancerClass) {
    if (loadBalancerClass && loadBalancerClass !== 'alibabacloud.com/nlb') return undefined;
    const nameOf = (key: string): string =>
      nameInUse(annotations, `${BETA}alibaba-cloud-loadbalancer-${key}`, `${BETA}alicloud-loadbalancer-${key}`);
    const [ipv4, ipv6] = [nameOf('address-type'), nameOf('ipv6-address-type')];
    const faults: Fault[] = [];
    if (annotations[ipv4]?.toLowerCase() !== 'intranet') faults.push(notInternal(ipv4, 'intranet'));
    if (annotations[ipv6]?.toLowerCase() === 'internet') faults.push(notInternal(ipv6, 'intranet', 'IPv6'));
    return faults;
  },
};

export const providers = {
  aws,
  gcp,
  azure: withoutClasses((annotations) => requireAnnotation(annotations, `${BETA}azure-load-balancer-internal`, 'true')),
  openstack: withoutClasses((annotations) =>
    requireAnnotation(annotations, `${BETA}openstack-internal-load-balancer`, 'true'),
  ),
  oci: withoutClasses((annotations) =>
    annotations['oci.oraclecloud.com/load-balancer-type']?.toLowerCase() === 'nlb'
      ? requireAnnotation(annotations, 'oci-network-load-balancer.oraclecloud.com/internal', ...TRUE)
      : requireAnnotation(annotations, `${BETA}oci-load-balancer-internal`, ...TRUE),
  ),
  alibaba,
  digitalocean: withoutClasses((annotations) =>
    requireAnnotation(annotations, `${BETA}do-loadbalancer-network`, 'INTERNAL'),
  ),
} satisfies Record<string, Provider>;
