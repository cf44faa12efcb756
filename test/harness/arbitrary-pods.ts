import * as fc from 'fast-check';

/** Mostly absent, so that many Pods are one field away from passing. */
const rarely = (...values: unknown[]) =>
  fc.oneof({ weight: 14, arbitrary: fc.constant(undefined) }, { weight: 1, arbitrary: fc.constantFrom(...values) });
const mostly = (usual: unknown, ...others: unknown[]) =>
  fc.oneof(
    { weight: 10, arbitrary: fc.constant(usual) },
    { weight: 1, arbitrary: fc.constantFrom(undefined, ...others) },
  );

const profiles = [{ type: 'RuntimeDefault' }, { type: 'Unconfined' }, { type: 'Localhost', localhostProfile: 'own' }];
const shared = {
  runAsUser: rarely(0, 1000, 1000),
  appArmorProfile: rarely(...profiles),
  seLinuxOptions: rarely(
    { type: 'container_t' },
    { type: 'container_engine_t' },
    { type: 'spc_t' },
    { level: 's0' },
    { user: 'root' },
    { role: 'r' },
  ),
};
const securityContext = fc.record({
  ...shared,
  runAsNonRoot: rarely(true, false),
  seccompProfile: rarely(...profiles),
  privileged: rarely(true, false),
  allowPrivilegeEscalation: mostly(false, true),
  readOnlyRootFilesystem: mostly(true, false),
  procMount: rarely('Default', 'Default', 'Unmasked'),
  capabilities: mostly(
    { drop: ['ALL'] },
    { drop: ['all'] },
    { drop: ['ALL'], add: ['NET_BIND_SERVICE'] },
    { drop: ['ALL'], add: ['CHOWN'] },
    { add: ['SYS_ADMIN'] },
    { add: ['CAP_SYS_ADMIN'] },
  ),
});
const resources = fc.constantFrom(
  undefined,
  {},
  { limits: { memory: '16Mi' } },
  { limits: { memory: '1Gi', cpu: '1' } },
  { requests: { memory: '2Gi' } },
  { requests: { cpu: '5m', memory: '8Mi' }, limits: { memory: '64Mi' } },
);
const probe = { tcpSocket: { port: 80 } };
const container = fc.record({
  securityContext: fc.oneof(
    { weight: 12, arbitrary: securityContext },
    { weight: 1, arbitrary: fc.constant(undefined) },
  ),
  resources,
  ports: rarely([{ containerPort: 80 }], [{ containerPort: 81, hostPort: 81 }]),
  readinessProbe: mostly(probe, { httpGet: { host: 'db', port: 80 } }),
  lifecycle: rarely({ preStop: { httpGet: { host: 'db', port: 80 } } }, { postStart: { exec: { command: ['a'] } } }),
  env: rarely([{ name: 'PASSWORD', value: 'x1' }], [{ name: 'A', value: 'b' }]),
});
const sources = [
  { emptyDir: {} },
  {},
  { hostPath: { path: '/' } },
  { nfs: { server: 'a', path: '/' } },
  { secret: { secretName: 'a' } },
  { persistentVolumeClaim: { claimName: 'a' } },
];
const sysctls = ['kernel.msgmax', 'kernel.shm_rmid_forced', 'net.ipv4.tcp_rmem', 'net.ipv4.tcp_keepalive_time'];

/** Pod specs over every field that a rule reads. A few are invalid, as users' are. `ephemeral` is for a later `kubectl debug`. */
export function arbitraryPods(image: string) {
  return fc
    .record({
      containers: fc.array(container, { minLength: 1, maxLength: 2 }),
      init: fc.option(container, { freq: 2, nil: undefined }),
      sidecar: fc.boolean(),
      ephemeral: securityContext,
      windows: fc.integer({ min: 0, max: 7 }).map((n) => n === 3),
      hostProcess: rarely(true, false),
      annotation: rarely('unconfined', 'runtime/default', 'localhost/own'),
      spec: fc.record({
        hostNetwork: rarely(true, false),
        hostPID: rarely(true, false),
        hostIPC: rarely(true, false),
        hostUsers: fc.constantFrom(undefined, undefined, true, false),
        resources: rarely({ limits: { memory: '8Gi', cpu: '4' } }, { requests: { memory: '8Gi' } }),
        volumes: fc.option(
          fc.constantFrom(...sources).map((source) => [{ name: 'data', ...source }]),
          { freq: 2, nil: undefined },
        ),
        securityContext: fc.record({
          ...shared,
          runAsNonRoot: mostly(true, false),
          seccompProfile: mostly(profiles[0], ...profiles),
          sysctls: rarely(...sysctls.map((name) => [{ name, value: '1' }])),
        }),
      }),
    })
    .map(({ containers, init, sidecar, ephemeral, windows, hostProcess, annotation, spec }) => {
      const forOs = (context?: { runAsNonRoot?: unknown }) =>
        windows ? { runAsNonRoot: context?.runAsNonRoot, windowsOptions: { hostProcess } } : context;
      const named = (own: (typeof containers)[0], name: string) => ({
        ...own,
        name,
        image,
        securityContext: forOs(own.securityContext),
      });
      const initContainers = init && [
        {
          ...named(init, 'init'),
          ...(sidecar ? { restartPolicy: 'Always' } : { readinessProbe: undefined, lifecycle: undefined }),
        },
      ];
      const os = windows && {
        os: { name: 'windows' },
        hostUsers: undefined,
        hostPID: undefined,
        hostIPC: undefined,
        resources: undefined,
        hostNetwork: hostProcess ?? spec.hostNetwork,
      };
      const generated = {
        metadata: {
          labels: { app: 'web' },
          annotations: annotation && { 'container.apparmor.security.beta.kubernetes.io/c0': annotation },
        },
        spec: {
          ...spec,
          ...os,
          securityContext: forOs(spec.securityContext),
          initContainers,
          containers: containers.map((own, index) => named(own, `c${index}`)),
        },
        ephemeral: { name: 'debug', image, securityContext: forOs(ephemeral) },
      };
      return JSON.parse(JSON.stringify(generated));
    });
}
