import { BUILT_IN_USERS, inKubeSystem } from './controllers.ts';

/**
 * Who deletes on the cluster's behalf: the garbage collector, the other built-in controllers and the kubelets. They show a
 * refusal to nobody, so no rule sees their deletions. The namespace controller does show it, in the Namespace's status.
 */
export const CLEANERS = {
  users: [
    ...BUILT_IN_USERS,
    'system:apiserver',
    'system:kube-scheduler',
    ...['generic-garbage-collector', 'pod-garbage-collector', 'persistent-volume-binder', 'token-cleaner'].map(
      inKubeSystem,
    ),
    ...[
      'node',
      'endpoint',
      'endpointslice',
      'endpointslicemirroring',
      'ttl-after-finished',
      'certificate',
      'resource-claim',
    ].map((name) => inKubeSystem(`${name}-controller`)),
  ],
  groups: ['system:nodes'],
};
