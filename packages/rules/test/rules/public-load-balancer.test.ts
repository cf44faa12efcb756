import { testAbout, testBadOptions, testRule } from '../rule-tester.ts';

const beta = (key) => `service.beta.kubernetes.io/${key}`;
const AWS = beta('aws-load-balancer-internal');
const AWS_SCHEME = beta('aws-load-balancer-scheme');
const AWS_TYPE = beta('aws-load-balancer-type');
const AZURE = beta('azure-load-balancer-internal');
const GKE = 'networking.gke.io/load-balancer-type';
const OLD_GKE = 'cloud.google.com/load-balancer-type';
const OCI = beta('oci-load-balancer-internal');
const OCI_NLB = 'oci-network-load-balancer.oraclecloud.com/internal';
const AWS_TARGET = beta('aws-load-balancer-nlb-target-type');
const ALIBABA = beta('alibaba-cloud-loadbalancer-address-type');
const OLD_ALIBABA = beta('alicloud-loadbalancer-address-type');
const ALIBABA_IPV6 = beta('alibaba-cloud-loadbalancer-ipv6-address-type');
const nlb = { 'oci.oraclecloud.com/load-balancer-type': 'nlb' };
const service = (annotations, loadBalancerClass, type = 'LoadBalancer') => ({
  apiVersion: 'v1',
  kind: 'Service',
  metadata: { annotations },
  spec: { type, loadBalancerClass },
});
const on = (provider) => ({ options: { provider } });
const at = (key) => `metadata.annotations["${key}"]`;
const custom = { options: { annotation: 'lb/pool', value: 'private' } };
const INTERNAL = [
  ['aws', AWS, '0.0.0.0/0'],
  ['gcp', GKE, 'Internal'],
  ['azure', AZURE, 'true'],
  ['openstack', beta('openstack-internal-load-balancer'), 'true'],
  ['oci', OCI, 'true'],
  ['alibaba', ALIBABA, 'intranet'],
  ['digitalocean', beta('do-loadbalancer-network'), 'INTERNAL'],
];

testRule('public-load-balancer', {
  valid: [
    ["GKE's current internal class", service({}, 'networking.gke.io/l4-regional-internal'), on('gcp')],
    ["EKS Auto Mode's class", service({ [AWS_SCHEME]: 'internal' }, 'eks.amazonaws.com/nlb'), on('aws')],
    [
      'an internal NLB for a NodePort',
      service({ [AWS_TYPE]: 'nlb-ip', [AWS_SCHEME]: 'internal' }, undefined, 'NodePort'),
      on('aws'),
    ],
    [
      "a ClusterIP that AWS's controller does not claim",
      service({ [AWS_TYPE]: 'nlb', [AWS_SCHEME]: 'internet-facing' }, undefined, 'ClusterIP'),
      on('aws'),
    ],
    ['a ClusterIP with no target type', service({ [AWS_TYPE]: 'external' }, undefined, 'ClusterIP'), on('aws')],
    [
      'Intranet, in capitals',
      service({ [ALIBABA]: 'Intranet', [ALIBABA_IPV6]: 'intranet' }, 'alibabacloud.com/nlb'),
      on('alibaba'),
    ],
    ["Alibaba's old key", service({ [OLD_ALIBABA]: 'intranet' }), on('alibaba')],
    [
      'a class that the policy calls internal',
      service({}, 'vpn'),
      { options: { provider: 'azure', internalClasses: ['vpn'] } },
    ],
    ...INTERNAL.map(([provider, key, value]) => [
      `the annotation of ${provider}`,
      service({ [key]: value }),
      on(provider),
    ]),
    ["the scheme, for AWS's controller", service({ [AWS_SCHEME]: 'internal' }, 'service.k8s.aws/nlb'), on('aws')],
    ["the old key, for AWS's controller", service({ [AWS_TYPE]: 'nlb-ip', [AWS]: 'true' }), on('aws')],
    ["GKE's old key", service({ [OLD_GKE]: 'internal' }), on('gcp')],
    ["GKE's internal class", service({}, 'networking.gke.io/l4-regional-internal-legacy'), on('gcp')],
    ["OCI's network load balancer", service({ ...nlb, [OCI_NLB]: 'true' }), on('oci')],
    ["the policy's own annotation", service({ 'lb/pool': 'private' }), custom],
    ['another type of Service', service({}, undefined, 'NodePort'), on('none')],
  ],
  invalid: [
    ...INTERNAL.map(([provider, key, value]) => [
      `another controller's class, which the annotation of ${provider} does not reach`,
      service({ [key]: value }, 'tunnel'),
      'spec.loadBalancerClass',
      on(provider),
    ]),
    [
      "GKE's current external class",
      service({ [GKE]: 'Internal' }, 'networking.gke.io/l4-regional-external'),
      'spec.loadBalancerClass',
      on('gcp'),
    ],
    ...['NodePort', 'ClusterIP', null].flatMap((type) =>
      ['external', 'nlb-ip'].map((awsType) => [
        `a public ${awsType} load balancer for the type ${type}`,
        service({ [AWS_TYPE]: awsType, [AWS_SCHEME]: 'internet-facing' }, undefined, type),
        at(AWS_SCHEME),
        on('aws'),
      ]),
    ),
    [
      'the old key set to false on a NodePort',
      service({ [AWS_TYPE]: 'external', [AWS_TARGET]: 'instance', [AWS]: 'false' }, undefined, 'NodePort'),
      at(AWS),
      on('aws'),
    ],
    [
      "a public scheme that counts once AWS's webhook adds its class",
      service({ [AWS]: 'true', [AWS_SCHEME]: 'internet-facing' }),
      at(AWS_SCHEME),
      on('aws'),
    ],
    [
      'a public IPv6 address on Alibaba',
      service({ [ALIBABA]: 'intranet', [ALIBABA_IPV6]: 'Internet' }),
      at(ALIBABA_IPV6),
      on('alibaba'),
    ],
    [
      "Alibaba's new key, which wins over the old",
      service({ [ALIBABA]: '', [OLD_ALIBABA]: 'intranet' }),
      at(ALIBABA),
      on('alibaba'),
    ],
    ...INTERNAL.map(([provider, key]) => [`null annotations on ${provider}`, service(null), at(key), on(provider)]),
    ['false on AWS', service({ [AWS]: 'false' }), at(AWS), on('aws')],
    ["the scheme, which AWS's built-in provider ignores", service({ [AWS_SCHEME]: 'internal' }), at(AWS), on('aws')],
    [
      'a public scheme, which wins over the old key',
      service({ [AWS_TYPE]: 'external', [AWS_SCHEME]: 'internet-facing', [AWS]: 'true' }),
      at(AWS_SCHEME),
      on('aws'),
    ],
    ["another provider's annotation", service({ [GKE]: 'Internal' }), at(AWS), on('aws')],
    [
      "GKE's new key, which wins over the old",
      service({ [GKE]: 'External', [OLD_GKE]: 'Internal' }),
      at(GKE),
      on('gcp'),
    ],
    [
      "GKE's external class",
      service({ [GKE]: 'Internal' }, 'networking.gke.io/l4-regional-external-legacy'),
      'spec.loadBalancerClass',
      on('gcp'),
    ],
    ['True, which Azure does not take', service({ [AZURE]: 'True' }), at(AZURE), on('azure')],
    ["the key of OCI's other load balancer", service({ ...nlb, [OCI]: 'true' }), at(OCI_NLB), on('oci')],
    ["another value of the policy's annotation", service({ 'lb/pool': 'public' }), at('lb/pool'), custom],
    ['any load balancer, with no provider', service({ [GKE]: 'Internal' }), 'spec.type', on('none')],
  ],
});

testAbout('public-load-balancer', service({ [ALIBABA_IPV6]: 'internet' }), ['', 'IPv6'], on('alibaba'));
testAbout('public-load-balancer', service({}, 'tunnel'), ['tunnel'], on('gcp'));

testBadOptions('public-load-balancer', [
  {},
  { annotation: 'a' },
  { provider: 'aws', annotation: 'a', value: 'b' },
  { provider: 'acme' },
]);
