// What a policy's resource rules mean for the requests that Gatehouse has to be sent.
import { builtInKinds, isResourceOf, POD_CONNECTIONS, POD_UPDATES } from '@gatehouse/kube';
import { allows } from './match.ts';
import type { ResourceRule } from './resources.ts';
import { UnusableField } from './unusable-field.ts';

const POD_SUBRESOURCES = [...POD_UPDATES, ...POD_CONNECTIONS];
const BUILT_IN_GROUPS = new Set([...builtInKinds.keys()].map((groupKind) => groupKind.split('/')[0]));

function kindsNamed(group: string, resource: string): string[] {
  const builtIn = [...builtInKinds.keys()].filter((groupKind) => {
    const [ownGroup = '', kind = ''] = groupKind.split('/');
    return allows([group], ownGroup) && (resource === '*' || isResourceOf(resource, kind));
  });
  const isSettled = resource === '*' ? BUILT_IN_GROUPS.has(group) : builtIn.length > 0 && group !== '*';
  // Only a cluster knows the kind of a custom resource, so that is named as the policy names it.
  return isSettled ? builtIn : resource === '*' ? [`${group}/*`] : [...builtIn, `${group}/${resource}`];
}

function namesPodSubresource({ apiGroups, resources }: ResourceRule, subResources: readonly string[]): boolean {
  return resources.some((pattern) => {
    const [resource = '', sub = ''] = pattern.split('/');
    return allows(apiGroups, '') && allows([resource], 'pods') && subResources.some((name) => allows([sub], name));
  });
}

function connects(rule: ResourceRule): boolean {
  return allows(rule.operations, 'CONNECT') && namesPodSubresource(rule, POD_CONNECTIONS);
}

/** As in the API server, `deployments/*` also names the Deployment itself. */
function reachesRequest(rule: ResourceRule): boolean {
  const { operations, resources } = rule;
  const namesObject = resources.some((pattern) => (pattern.split('/')[1] ?? '*') === '*');
  return (
    (namesObject && operations.some((operation) => operation !== 'CONNECT')) ||
    (allows(operations, 'UPDATE') && namesPodSubresource(rule, POD_UPDATES)) ||
    connects(rule)
  );
}

export function kindsOfRules(rules: readonly ResourceRule[]): string[] {
  const kinds = rules.flatMap(({ apiGroups, resources }, ruleAt) =>
    resources.flatMap((pattern, at) => {
      const [resource = '', sub = '*'] = pattern.split('/');
      if (sub === '*') return apiGroups.flatMap((group) => kindsNamed(group, resource));
      if (allows([resource], 'pods') && POD_SUBRESOURCES.includes(sub)) return ['/Pod'];
      throw new UnusableField(
        ['spec', 'matchConstraints', 'resourceRules', ruleAt, 'resources', at],
        `Gatehouse is not sent ${pattern}; of the subresources it judges only a Pod's ${POD_SUBRESOURCES.join(', ')}`,
      );
    }),
  );
  const unreached = rules.findIndex((rule) => !reachesRequest(rule));
  if (unreached >= 0)
    throw new UnusableField(
      ['spec', 'matchConstraints', 'resourceRules', unreached],
      'matches no request that Gatehouse is sent; of the subresources it judges only an UPDATE of ' +
        `a Pod's ${POD_UPDATES.join(', ')} and a CONNECT to its ${POD_CONNECTIONS.join(', ')}`,
    );
  return [...new Set(kinds)];
}

/** The operations beside CREATE and UPDATE. */
export function operationsOfRules(rules: readonly ResourceRule[]): ('DELETE' | 'CONNECT')[] {
  return [
    ...(rules.some(({ operations }) => allows(operations, 'DELETE')) ? (['DELETE'] as const) : []),
    ...(rules.some(connects) ? (['CONNECT'] as const) : []),
  ];
}

export function matchesOnlyPods(rules: readonly ResourceRule[]): boolean {
  return rules.every(({ resources }) => resources.every((pattern) => pattern.split('/')[0] === 'pods'));
}
