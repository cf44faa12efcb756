import { testBadOptions, testRule } from '../rule-tester.ts';

const CLASS = 'kubernetes.io/ingress.class';
const SCHEME = 'alb.ingress.kubernetes.io/scheme';
const ingress = (ingressClassName, annotations) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { annotations },
  spec: { ingressClassName },
});
const given = { options: { allow: ['in'] } };

testRule('public-ingress', {
  valid: [
    ['an allowed class', ingress('in', { [SCHEME]: 'internal' }), given],
    ['an allowed class in the annotation', ingress(null, { [CLASS]: 'in' }), given],
    ['a Pod', {}, given],
  ],
  invalid: [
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

testBadOptions('public-ingress', [{}, { allow: 'in' }]);
