// Each fixture is the minimal restricted Pod with one change, plus whatever the API server needs beside that change.
import { applyEdit, type KubeObject } from '@gatehouse/kube';
import { PINNED } from './objects.ts';

export const LEVELS = ['baseline', 'restricted'] as const;
/** The minor versions that a policy may name. */
export const MINORS = [30, 31, 32, 33, 34, 35, 36, 37];

type Level = (typeof LEVELS)[number];
/** Values by their dotted path from the Pod's spec. */
type Changes = Record<string, unknown>;

export interface Fixture {
  name: string;
  pod: KubeObject;
  /** The rules that may report its control. */
  rules: string[];
  /** What the API server calls its control in a refusal. */
  reason: string;
  isAllowed(level: Level, minor: number): boolean;
}

/** The lowest level that refuses the Pod, or `none`. */
type Refusal = Level | 'none';
type Row = [name: string, change: Changes | KubeObject, refusedAt: Refusal | ((minor: number) => Refusal)];

const container = (name: string) => ({
  name,
  image: PINNED,
  securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
});

export const MINIMAL_POD: KubeObject = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'minimal' },
  spec: {
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    containers: [container('app')],
  },
};

function changed(changes: Changes): KubeObject {
  const edits = Object.entries(changes).map(([path, value]) => ({
    field: ['spec', ...path.split('.').map((step) => (step === '0' ? 0 : step))],
    value,
  }));
  return JSON.parse(JSON.stringify(edits.reduce(applyEdit, MINIMAL_POD)));
}

function control(reason: string, rules: string[], rows: Row[]): Fixture[] {
  return rows.map(([name, change, refusedAt]) => ({
    name: `${rules[0]}: ${name}`,
    pod: 'kind' in change ? (change as KubeObject) : changed(change),
    rules,
    reason,
    isAllowed(level, minor) {
      const lowest = typeof refusedAt === 'function' ? refusedAt(minor) : refusedAt;
      return lowest === 'none' || (lowest === 'restricted' && level === 'baseline');
    },
  }));
}

const from = (first: number, then: Refusal, earlier: Refusal) => (minor: number) => (minor >= first ? then : earlier);
const below = (prefix: string, changes: Changes): Changes =>
  Object.fromEntries(Object.entries(changes).map(([path, value]) => [`${prefix}.${path}`, value]));

/** The same change to the security context of an app, an init and an ephemeral container. */
function inContainers(name: string, security: Changes, refusedAt: Row[2], beside: Changes = {}): Row[] {
  return ['containers', 'initContainers', 'ephemeralContainers'].map((list) => [
    `${name} in ${list}`,
    { [list]: [container(list.toLowerCase())], ...below(`${list}.0.securityContext`, security), ...beside },
    refusedAt,
  ]);
}

function inPodAndContainers(name: string, security: Changes, refusedAt: Row[2]): Row[] {
  return [
    [`${name} in the Pod`, below('securityContext', security), refusedAt],
    ...inContainers(name, security, refusedAt),
  ];
}

const app = (changes: Changes) => below('containers.0', changes);
const volume = (source: object) => ({ volumes: [{ name: 'data', ...source }] });
const sysctl = (name: string, refusedAt: Row[2]): Row => [
  name,
  { 'securityContext.sysctls': [{ name, value: '1' }] },
  refusedAt,
];
const appArmorAnnotation = (value: string) =>
  applyEdit(MINIMAL_POD, {
    field: ['metadata', 'annotations', 'container.apparmor.security.beta.kubernetes.io/app'],
    value,
  });
const remote = { host: 'db.example', port: 80 };
const ports = (hostPort: number) => [{ containerPort: 8080, hostPort }];
const localProfile = { type: 'Localhost', localhostProfile: 'web' };
const windows = {
  os: { name: 'windows' },
  securityContext: { runAsNonRoot: true },
  ...app({ securityContext: undefined }),
};

export const fixtures: Fixture[] = [
  ...control(
    'privileged',
    ['privileged'],
    [
      ...inContainers('false', { privileged: false }, 'none'),
      ...inContainers('true', { privileged: true, allowPrivilegeEscalation: undefined }, 'baseline'),
    ],
  ),
  ...control(
    'host namespaces',
    ['host-namespaces'],
    ['hostNetwork', 'hostPID', 'hostIPC'].flatMap((name): Row[] => [
      [`${name} false`, { [name]: false }, 'none'],
      [name, { [name]: true }, 'baseline'],
    ]),
  ),
  ...control(
    'hostProcess',
    ['host-process'],
    [
      ...inPodAndContainers('false', { 'windowsOptions.hostProcess': false }, 'none'),
      ['the Pod', { hostNetwork: true, 'securityContext.windowsOptions.hostProcess': true }, 'baseline'],
      [
        'a container',
        { hostNetwork: true, ...app({ 'securityContext.windowsOptions.hostProcess': true }) },
        'baseline',
      ],
    ],
  ),
  ...control(
    'capabilities',
    ['capabilities', 'restricted-capabilities'],
    [
      ...inContainers('NET_BIND_SERVICE', { 'capabilities.add': ['NET_BIND_SERVICE'] }, 'none'),
      ...inContainers('CHOWN', { 'capabilities.add': ['CHOWN'] }, 'restricted'),
      ...inContainers('NET_RAW', { 'capabilities.add': ['NET_RAW'] }, 'baseline'),
      ...inContainers('CAP_CHOWN', { 'capabilities.add': ['CAP_CHOWN'] }, 'baseline'),
      ...inContainers('nothing dropped', { capabilities: undefined }, 'restricted'),
      ...inContainers('all in lower case', { 'capabilities.drop': ['all'] }, 'restricted'),
    ],
  ),
  ...control(
    'volume',
    ['host-path', 'volume-types'],
    [
      ['no source', volume({}), 'none'],
      ['a claim', volume({ persistentVolumeClaim: { claimName: 'data' } }), 'none'],
      ['a Secret', volume({ secret: { secretName: 'data' } }), 'none'],
      ['CSI', volume({ csi: { driver: 'csi.example' } }), 'none'],
      ['NFS', volume({ nfs: { server: 'nas.example', path: '/' } }), 'restricted'],
      ['hostPath', volume({ hostPath: { path: '/data' } }), 'baseline'],
    ],
  ),
  ...control(
    'hostPort',
    ['host-ports'],
    [
      ['zero', app({ ports: ports(0) }), 'none'],
      ['an app container', app({ ports: ports(80) }), 'baseline'],
      ['an init container', { initContainers: [{ ...container('init'), ports: ports(80) }] }, 'baseline'],
      ['a port on the host network', { hostNetwork: true, ...app({ ports: [{ containerPort: 80 }] }) }, 'baseline'],
    ],
  ),
  ...control(
    'probe or lifecycle host',
    ['host-probes'],
    [
      ['no host', app({ 'livenessProbe.httpGet.port': 80 }), 'none'],
      ...['livenessProbe', 'readinessProbe', 'startupProbe', 'lifecycle.postStart', 'lifecycle.preStop'].flatMap(
        (handler) =>
          ['httpGet', 'tcpSocket'].map((action): Row => [
            `${handler}.${action}`,
            app({ [`${handler}.${action}`]: remote }),
            from(34, 'baseline', 'none'),
          ]),
      ),
      [
        'a sidecar',
        { initContainers: [{ ...container('proxy'), restartPolicy: 'Always', startupProbe: { httpGet: remote } }] },
        from(34, 'baseline', 'none'),
      ],
    ],
  ),
  ...control(
    'AppArmor',
    ['apparmor'],
    [
      ...inPodAndContainers('Localhost', { appArmorProfile: localProfile }, 'none'),
      ...inPodAndContainers('Unconfined', { 'appArmorProfile.type': 'Unconfined' }, 'baseline'),
      ['the annotation runtime/default', appArmorAnnotation('runtime/default'), 'none'],
      ['the annotation localhost/web', appArmorAnnotation('localhost/web'), 'none'],
      ['the annotation unconfined', appArmorAnnotation('unconfined'), 'baseline'],
    ],
  ),
  ...control(
    'seLinuxOptions',
    ['selinux'],
    [
      ...inPodAndContainers('a level', { seLinuxOptions: { type: 'container_t', level: 's0:c1' } }, 'none'),
      ...inPodAndContainers(
        'container_engine_t',
        { 'seLinuxOptions.type': 'container_engine_t' },
        from(31, 'none', 'baseline'),
      ),
      ...inPodAndContainers('spc_t', { 'seLinuxOptions.type': 'spc_t' }, 'baseline'),
      ...inPodAndContainers('a user', { 'seLinuxOptions.user': 'system_u' }, 'baseline'),
      ...inPodAndContainers('a role', { 'seLinuxOptions.role': 'system_r' }, 'baseline'),
    ],
  ),
  ...control(
    'procMount',
    ['proc-mount', 'restricted-proc-mount'],
    [
      ...inContainers('Default', { procMount: 'Default' }, 'none'),
      // The API server takes Unmasked only in a user namespace.
      ...inContainers('Unmasked', { procMount: 'Unmasked' }, from(35, 'restricted', 'baseline'), { hostUsers: false }),
    ],
  ),
  ...control(
    'sysctl',
    ['sysctls'],
    [
      sysctl('kernel.shm_rmid_forced', 'none'),
      sysctl('net.ipv4.tcp_keepalive_time', 'none'),
      sysctl('net.ipv4.tcp_rmem', from(32, 'none', 'baseline')),
      sysctl('net.ipv4.tcp_wmem', from(32, 'none', 'baseline')),
      sysctl('net.ipv4.tcp_notsent_lowat', from(37, 'none', 'baseline')),
      sysctl('net/ipv4/tcp_syncookies', 'baseline'),
      sysctl('kernel.msgmax', 'baseline'),
    ],
  ),
  ...control(
    'seccompProfile',
    ['seccomp-unconfined', 'seccomp-profile'],
    [
      ...inPodAndContainers('Localhost', { seccompProfile: localProfile }, 'none'),
      ...inPodAndContainers('Unconfined', { 'seccompProfile.type': 'Unconfined' }, 'baseline'),
      ['no profile', { 'securityContext.seccompProfile': undefined }, 'restricted'],
      [
        'on the container alone',
        { 'securityContext.seccompProfile': undefined, ...app({ 'securityContext.seccompProfile': localProfile }) },
        'none',
      ],
    ],
  ),
  ...control(
    'allowPrivilegeEscalation',
    ['privilege-escalation'],
    [
      ...inContainers('true', { allowPrivilegeEscalation: true }, 'restricted'),
      ...inContainers('not set', { allowPrivilegeEscalation: undefined }, 'restricted'),
      ['a Windows Pod, which has no Linux settings', windows, 'none'],
    ],
  ),
  ...control(
    'runAs',
    ['run-as-non-root'],
    [
      ...inPodAndContainers('user 1000', { runAsUser: 1000 }, 'none'),
      ...inPodAndContainers('user 0', { runAsUser: 0 }, 'restricted'),
      ...inPodAndContainers('false', { runAsNonRoot: false }, 'restricted'),
      ['not set', { 'securityContext.runAsNonRoot': undefined }, 'restricted'],
      ['not set on Windows', { ...windows, securityContext: undefined }, 'restricted'],
      [
        'on the container alone',
        { 'securityContext.runAsNonRoot': undefined, ...app({ 'securityContext.runAsNonRoot': true }) },
        'none',
      ],
      [
        'root in a user namespace',
        { hostUsers: false, 'securityContext.runAsUser': 0 },
        from(35, 'none', 'restricted'),
      ],
      [
        'not set in a user namespace',
        { hostUsers: false, 'securityContext.runAsNonRoot': undefined },
        from(35, 'none', 'restricted'),
      ],
    ],
  ),
];
