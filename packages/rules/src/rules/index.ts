import type { Rule } from '../rule.ts';
import { allowedRegistries } from './allowed-registries.ts';
import { alwaysPull } from './always-pull.ts';
import { apparmor } from './apparmor.ts';
import { broadSecretAccess } from './broad-secret-access.ts';
import { capabilities } from './capabilities.ts';
import { dangerousBindings } from './dangerous-bindings.ts';
import { defaultNamespace } from './default-namespace.ts';
import { disruptionBudget } from './disruption-budget.ts';
import { execAccess } from './exec-access.ts';
import { healthProbe } from './health-probe.ts';
import { hostNamespaces } from './host-namespaces.ts';
import { hostPath } from './host-path.ts';
import { hostPorts } from './host-ports.ts';
import { hostProbes } from './host-probes.ts';
import { hostProcess } from './host-process.ts';
import { imageDigest } from './image-digest.ts';
import { imageMirror } from './image-mirror.ts';
import { imageSignature } from './image-signature.ts';
import { immutableLabels } from './immutable-labels.ts';
import { ingressTls } from './ingress-tls.ts';
import { latestTag } from './latest-tag.ts';
import { nodePorts } from './node-ports.ts';
import { ownerLabel } from './owner-label.ts';
import { privilegeEscalation } from './privilege-escalation.ts';
import { privileged } from './privileged.ts';
import { procMount } from './proc-mount.ts';
import { protectedObjects } from './protected-objects.ts';
import { publicIngress } from './public-ingress.ts';
import { publicLoadBalancer } from './public-load-balancer.ts';
import { pullSecret } from './pull-secret.ts';
import { readOnlyRootFilesystem } from './read-only-root-filesystem.ts';
import { requiredAnnotations } from './required-annotations.ts';
import { requiredLabels } from './required-labels.ts';
import { reservedTolerations } from './reserved-tolerations.ts';
import { resourceLimits } from './resource-limits.ts';
import { resourceRequests } from './resource-requests.ts';
import { restrictedCapabilities } from './restricted-capabilities.ts';
import { restrictedProcMount } from './restricted-proc-mount.ts';
import { runAsNonRoot } from './run-as-non-root.ts';
import { seccompProfile } from './seccomp-profile.ts';
import { seccompUnconfined } from './seccomp-unconfined.ts';
import { secretInEnv } from './secret-in-env.ts';
import { selinux } from './selinux.ts';
import { serviceAccountToken } from './service-account-token.ts';
import { staleConfig } from './stale-config.ts';
import { sysctls } from './sysctls.ts';
import { uniqueIngressHost } from './unique-ingress-host.ts';
import { volumeTypes } from './volume-types.ts';

/** Defaults apply in this order, and each rule sees those before it. */
export const builtInRules: readonly Rule[] = [
  resourceRequests,
  resourceLimits,
  readOnlyRootFilesystem,
  privileged,
  hostNamespaces,
  runAsNonRoot,
  privilegeEscalation,
  seccompProfile,
  seccompUnconfined,
  imageMirror,
  pullSecret,
  alwaysPull,
  imageDigest,
  imageSignature,
  healthProbe,
  ownerLabel,
  secretInEnv,
  hostProcess,
  capabilities,
  hostPath,
  hostPorts,
  hostProbes,
  apparmor,
  selinux,
  procMount,
  sysctls,
  volumeTypes,
  restrictedCapabilities,
  restrictedProcMount,
  publicLoadBalancer,
  publicIngress,
  requiredAnnotations,
  requiredLabels,
  allowedRegistries,
  latestTag,
  staleConfig,
  broadSecretAccess,
  uniqueIngressHost,
  disruptionBudget,
  dangerousBindings,
  protectedObjects,
  immutableLabels,
  execAccess,
  reservedTolerations,
  nodePorts,
  ingressTls,
  defaultNamespace,
  serviceAccountToken,
];
