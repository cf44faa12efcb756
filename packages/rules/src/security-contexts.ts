import type { FieldPath, SharedSecurityContext } from '@gatehouse/kube';
import type { Report, Rule, RuleContext } from './rule.ts';

type Check = (security: SharedSecurityContext, at: FieldPath, report: Report, context: RuleContext) => void;

/** Runs one check on the Pod's securityContext and on each container's. */
export function onEverySecurityContext(check: Check): Pick<Rule, 'checkPod' | 'checkContainer'> {
  return {
    checkPod({ spec }, report, context) {
      if (spec.securityContext) check(spec.securityContext, ['spec', 'securityContext'], report, context);
    },
    checkContainer({ securityContext }, report, context) {
      if (securityContext) check(securityContext, ['securityContext'], report, context);
    },
  };
}
