import type { KubeObject } from '@gatehouse/kube';
import { admissionPolicy } from './admission-policies.ts';

const variables = [
  { name: 'containers', expression: 'object.spec.containers + object.spec.?initContainers.orValue([])' },
  { name: 'labels', expression: 'object.metadata.?labels.orValue({})' },
];
const every = (test: string): string => `variables.containers.all(c, ${test})`;
const volumes = (test: string): string => `object.spec.?volumes.orValue([]).all(v, ${test})`;
const bounded = (side: string, resource: string, most: string): string =>
  every(
    `!has(c.resources.${side}.${resource}) || quantity(c.resources.${side}.${resource}).compareTo(quantity('${most}')) <= 0`,
  ).replace('!has(', `!has(c.resources.${side}) || !has(`);

/** The first ten are like Pod Security's baseline. */
const EXPRESSIONS: Record<string, string> = {
  privileged: every('!c.?securityContext.?privileged.orValue(false)'),
  'host-namespaces':
    '!(object.spec.?hostNetwork.orValue(false) || object.spec.?hostPID.orValue(false) || has(object.spec.hostIPC))',
  'host-path': volumes('!has(v.hostPath)'),
  'host-ports': every('!has(c.ports) || c.ports.all(p, !has(p.hostPort))'),
  capabilities: every(
    "c.?securityContext.?capabilities.?add.orValue([]).all(a, a in ['CHOWN', 'KILL', 'NET_BIND_SERVICE'])",
  ),
  'proc-mount': every("c.?securityContext.?procMount.orValue('Default') == 'Default'"),
  sysctls: "object.spec.securityContext.?sysctls.orValue([]).all(s, s.name.startsWith('net.ipv4.'))",
  selinux: every('!c.?securityContext.?seLinuxOptions.?user.hasValue()'),
  seccomp: every("c.?securityContext.?seccompProfile.?type.orValue('') != 'Unconfined'"),
  apparmor:
    "object.metadata.?annotations.orValue({}).all(k, v, !k.startsWith('container.apparmor.') || v != 'unconfined')",
  escalation: every(
    'has(c.securityContext) && has(c.securityContext.allowPrivilegeEscalation) && !c.securityContext.allowPrivilegeEscalation',
  ),
  'non-root': `object.spec.securityContext.?runAsNonRoot.orValue(false) || ${every('c.?securityContext.?runAsNonRoot.orValue(false)')}`,
  'root-user': every('c.?securityContext.?runAsUser.orValue(1) > 0'),
  'root-group': every('c.?securityContext.?runAsGroup.orValue(1) > 0'),
  'drop-all': every("c.?securityContext.?capabilities.?drop.orValue([]).exists(d, d.upperAscii() == 'ALL')"),
  'read-only': every('c.?securityContext.?readOnlyRootFilesystem == optional.of(true)'),
  'volume-types': volumes(
    "v.all(key, key in ['name', 'configMap', 'secret', 'emptyDir', 'projected', 'persistentVolumeClaim'])",
  ),
  'socket-mounts': every("c.?volumeMounts.orValue([]).filter(m, m.mountPath.endsWith('.sock')).size() == 0"),
  'mount-propagation': every(
    "c.?volumeMounts.orValue([]).all(m, m.?mountPropagation.orValue('None') != 'Bidirectional')",
  ),
  'latest-tag': "!variables.containers.map(c, c.image).exists(image, image.endsWith(':latest'))",
  digest: every("c.image.matches('@sha256:[0-9a-f]{64}$')"),
  registry: every("['registry.example/', 'mirror.example/'].exists(prefix, c.image.startsWith(prefix))"),
  'pull-policy': every("c.imagePullPolicy != 'Never'"),
  'cpu-request': every('c.resources.?requests.?cpu.hasValue()'),
  'memory-request': every("'memory' in c.resources.?requests.orValue({})"),
  'memory-limit': every('has(c.resources.limits) && has(c.resources.limits.memory)'),
  'most-cpu': bounded('requests', 'cpu', '4'),
  'most-memory': bounded('limits', 'memory', '8Gi'),
  'most-storage': every(
    "!quantity(c.resources.?limits[?'ephemeral-storage'].orValue('0')).isGreaterThan(quantity('10Gi'))",
  ),
  readiness: 'object.spec.containers.all(c, has(c.readinessProbe))',
  'probe-timeout': every('c.?livenessProbe.timeoutSeconds.orValue(1) <= 30'),
  'port-names': every('c.?ports.orValue([]).all(p, has(p.name))'),
  'low-ports': every('c.?ports.orValue([]).all(p, p.containerPort >= 1024)'),
  'env-secrets': every("c.?env.orValue([]).all(e, !has(e.value) || !e.name.matches('(?i)password|token|secret'))"),
  'env-from': every('!has(c.envFrom) || !c.envFrom.exists(source, has(source.secretRef))'),
  shell: every("!sets.intersects(c.?command.orValue([]), ['sh', 'bash'])"),
  terminal: every('!has(c.tty) && !has(c.stdin)'),
  'container-count': 'size(object.spec.containers) <= 8',
  'container-names': every('!format.dns1035Label().validate(c.name).hasValue()'),
  'team-label': "'team' in variables.labels",
  'app-label': "variables.labels.?app.orValue('') != ''",
  'version-label': "isSemver(variables.labels[?'app.kubernetes.io/version'].orValue('0.0.0'), true)",
  'reserved-labels': "variables.labels.all(key, !key.startsWith('node-role.'))",
  namespace: "request.namespace != 'default'",
  'node-name': '!has(object.spec.nodeName)',
  tolerations: "object.spec.?tolerations.orValue([]).all(t, has(t.key) && !t.key.contains('control-plane'))",
  priority: "!object.spec.?priorityClassName.orValue('').startsWith('system-')",
  'grace-period': 'object.spec.terminationGracePeriodSeconds <= 600',
  'host-aliases': "object.spec.?hostAliases.orValue([]).all(a, isIP(a.ip) && cidr('10.0.0.0/8').containsIP(a.ip))",
  'shared-processes': 'object.spec.?shareProcessNamespace.orValue(false) ? size(object.spec.containers) > 1 : true',
};

/** Fifty policies for Pods, written in the styles that published ones use. */
export const POD_POLICIES: KubeObject[] = Object.entries(EXPRESSIONS).map(([name, expression]) => {
  const used = variables.filter((variable) => expression.includes(`variables.${variable.name}`));
  return admissionPolicy(`cel-${name}`, [{ expression, message: `The Pod breaks the ${name} policy.` }], {
    variables: used,
  });
});

export function asKyvernoPolicy({ metadata, spec }: KubeObject): KubeObject {
  const resourceRules = [
    { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE', 'UPDATE'], resources: ['pods'] },
  ];
  const own = { ...(spec as object), matchConstraints: { resourceRules }, validationActions: ['Deny'] };
  return { apiVersion: 'policies.kyverno.io/v1', kind: 'ValidatingPolicy', metadata, spec: own };
}
