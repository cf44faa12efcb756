import { groupBy, nameOf } from '@gatehouse/kube';
import { keyOf, type Survey } from './survey.ts';

const MAX_NAMED = 5;

/** A few of the names, and how many more there are. */
export function someOf(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

export function describeUnlistedKinds({ forbiddenKinds, rulesForEveryKind }: Survey): string[] {
  return [
    ...(forbiddenKinds.length > 0 ? [`The kinds that this user may not list: ${forbiddenKinds.join(', ')}.`] : []),
    ...[...rulesForEveryKind].map(
      (rule) =>
        `Kinds that are no workload and that no rule names. ${rule} is for every kind, so name those that matter in its kinds.`,
    ),
  ];
}

export function describeRequestRules(rules: readonly string[]): string[] {
  return rules.length > 0
    ? [
        `What these rules would reject, since they judge requests: ${rules.join(', ')}. Their warnings in the webhook's log show it.`,
      ]
    : [];
}

/** Helm does not write its release on a hook, so a hook goes by its label or its name where a namespace has several. */
function releasesWithoutHooks({ helmReleases, hooks }: Survey): string[] {
  const given = groupBy(hooks, ({ namespace }) => namespace);
  return [...groupBy([...helmReleases], (release) => release.split('/')[0]!)].flatMap(([namespace, releases]) =>
    releases.filter((release) => {
      const name = release.slice(namespace.length + 1);
      return !given.get(namespace)?.some(({ object }) => {
        const instance = object.metadata?.labels?.['app.kubernetes.io/instance'];
        return instance ? instance === name : releases.length === 1 || nameOf(object).startsWith(`${name}-`);
      });
    }),
  );
}

/** What a plan could not see, and so wrote no exception for. */
export function describeUnseen(
  survey: Survey,
  { cluster, manifests }: { cluster: boolean; manifests: boolean },
): string[] {
  if (!cluster)
    return [
      "Injected sidecars, operators' Pods, and whatever runs without being in these manifests. Add --cluster to see them.",
    ];
  const releases = releasesWithoutHooks(survey);
  const idle = [...survey.withoutPods].map(keyOf);
  return [
    `Pods and Jobs that exist only at times, such as those of CI and of hooks, unless one is there now${manifests ? ' or among the manifests' : '. Give their manifests, with --cluster'}.`,
    ...(releases.length > 0
      ? [
          `The hooks and tests that Helm has deleted or not yet run, of ${someOf(releases)}. "helm get hooks" prints their manifests.`,
        ]
      : []),
    ...(idle.length > 0 ? [`What webhooks add to the workloads that have no Pod now: ${someOf(idle)}.`] : []),
    ...describeUnlistedKinds(survey),
  ];
}
