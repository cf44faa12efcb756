import { testAbout, testBadOptions, testRule } from '../rule-tester.ts';

const CLASS = 'kubernetes.io/ingress.class';
const SCHEME = 'alb.ingress.kubernetes.io/scheme';
const GROUP = 'alb.ingress.kubernetes.io/group.name';
const NLB_SCHEME = 'alb.ingress.kubernetes.io/frontend-nlb-scheme';
const ingress = (ingressClassName, annotations) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { annotations },
  spec: { ingressClassName },
});
const given = { options: { allow: ['in'] } };

testRule('public-ingress', {
  valid: [
    [
      'a group and a front-end NLB that are internal',
      ingress('in', { [GROUP]: 'shop', [SCHEME]: 'internal', [NLB_SCHEME]: 'internal' }),
      given,
    ],
    ['an allowed class', ingress('in', { [SCHEME]: 'internal' }), given],
    ['an allowed class in the annotation', ingress(null, { [CLASS]: 'in' }), given],
    ['a Pod', {}, given],
  ],
  invalid: [
    [
      'a public NLB in front of an internal ALB',
      ingress('in', { [SCHEME]: 'internal', [NLB_SCHEME]: 'internet-facing' }),
      `metadata.annotations["${NLB_SCHEME}"]`,
      given,
    ],
    [
      "a group's member with no scheme of its own",
      ingress('in', { [GROUP]: 'shop' }),
      `metadata.annotations["${SCHEME}"]`,
      given,
    ],
    ['no class', ingress(), 'spec.ingressClassName', given],
    [
      'another class, though the annotation is allowed',
      ingress('out', { [CLASS]: 'in' }),
      'spec.ingressClassName',
      given,
    ],
    [
      'another annotation, though the class is allowed',
      ingress('in', { [CLASS]: 'out' }),
      `metadata.annotations["${CLASS}"]`,
      given,
    ],
    [
      'an internet-facing scheme',
      ingress('in', { [SCHEME]: 'internet-facing' }),
      `metadata.annotations["${SCHEME}"]`,
      given,
    ],
    ['any class, if none is allowed', ingress('in'), 'spec.ingressClassName', { options: { allow: [] } }],
  ],
});

testAbout(
  'public-ingress',
  ingress('out', { [GROUP]: 'shop', [NLB_SCHEME]: 'internet-facing' }),
  ['out', 'internet-facing frontend-nlb-scheme', 'group shop'],
  given,
);

testBadOptions('public-ingress', [{}, { allow: 'in' }]);
