import { groupBy, isWrite, NAME_LABEL, OPERATIONS, type Operation } from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import type { Settings } from '../installation/installation.ts';
import { changesWhatIsJudged, inNamespaces, NOT_CLEANING_UP, NOT_THE_API_SERVER, notInGroups } from './conditions.ts';
import type { Entry, Requirement, ResourceRule, Side } from './configuration.ts';
import { needsOf, type Need } from './needs.ts';
import { placesOf, type Place } from './places.ts';

export interface Resource {
  group: string;
  resource: string;
}

/** Where the cluster serves each kind, by the kind as rules write it. */
export type Resources = ReadonlyMap<string, readonly Resource[]>;

export interface Registration {
  policy: Policy;
  settings: Settings;
  resources: Resources;
  service: { namespace: string; name: string };
}

/** Namespaces that share a failure policy. With no `only`, it is all the rest, and objects that have no namespace. */
interface Scope {
  failurePolicy: Entry['failurePolicy'];
  excluded: string[];
  only?: string[];
}

/** The needs that share an entry in each scope. */
interface Batch {
  operation: Operation;
  needs: Need[];
  place?: Place;
  name?: string;
}

const isGlob = (name: string): boolean => name.includes('*');

export function failurePolicyOf(policy: Policy, settings: Settings): Entry['failurePolicy'] {
  return settings.failurePolicy || (policy.enforces ? 'Fail' : 'Ignore');
}

function scopesOf({ policy, settings }: Registration): Scope[] {
  const { excludedNamespaces: excluded, failurePolicyByNamespace: own } = settings;
  const scopes: Scope[] = [
    { failurePolicy: failurePolicyOf(policy, settings), excluded: [...excluded, ...own.Fail, ...own.Ignore] },
    { failurePolicy: 'Fail', excluded, only: own.Fail },
    // Where globs under both match a namespace, Fail wins, so that nothing is sent twice.
    { failurePolicy: 'Ignore', excluded: [...excluded, ...own.Fail], only: own.Ignore },
  ];
  return scopes.filter(({ only }) => only?.length !== 0);
}

function rulesOf(
  needs: Need[],
  operation: Operation,
  { resources, settings }: Registration,
): Omit<ResourceRule, 'scope'>[] {
  const needed = needs.flatMap(({ kind, subResource }) =>
    (resources.get(kind) ?? []).map(({ group, resource }) => ({
      group,
      resource: subResource ? `${resource}/${subResource}` : resource,
    })),
  );
  const byGroup = [...groupBy(needed, ({ group }) => group)]
    .map(([group, rows]) => ({ apiGroups: [group], resources: [...new Set(rows.map((row) => row.resource))].sort() }))
    .sort((a, b) => (a.apiGroups[0]! < b.apiGroups[0]! ? -1 : 1));
  const extra = isWrite(operation) ? settings.extraResources : [];
  return [...byGroup, ...extra].map((rule) => ({ operations: [operation], apiVersions: ['*'], ...rule }));
}

/**
 * A selector passes every object that has no namespace, so an entry for listed namespaces must leave those out. But it
 * needs the listed Namespaces themselves: they have no namespace either, and the entry for the rest does not select them.
 */
function scopedRules(rules: Omit<ResourceRule, 'scope'>[], { only }: Scope): ResourceRule[] {
  if (!only) return rules.map((rule) => ({ ...rule, scope: '*' }));
  const ofNamespaces = rules.find(
    ({ apiGroups, resources }) =>
      apiGroups.some((group) => group === '' || group === '*') &&
      resources.some((resource) => ['namespaces', '*', '*/*'].includes(resource)),
  );
  return [
    ...rules.map((rule) => ({ ...rule, scope: 'Namespaced' })),
    ...(ofNamespaces ? [{ ...ofNamespaces, apiGroups: [''], resources: ['namespaces'], scope: 'Cluster' }] : []),
  ];
}

/** Names go in the selector, which costs the API server nothing. Globs go in a match condition. */
function selectorOf({ excluded, only }: Scope): Requirement[] {
  return [
    { key: NAME_LABEL, operator: 'NotIn', values: excluded.filter((name) => !isGlob(name)) },
    ...(only && !only.some(isGlob) ? [{ key: NAME_LABEL, operator: 'In', values: only }] : []),
  ];
}

function conditionsOf(
  { excluded, only }: Scope,
  { operation, needs, place }: Batch,
  { policy, settings }: Registration,
): Entry['matchConditions'] {
  const beyondWorkloads =
    settings.extraResources.length > 0 || needs.some(({ kind }) => !policy.templatePaths.has(kind));
  const exempt = (needs[0]?.exemptGroups ?? []).filter((group) =>
    needs.every((need) => need.exemptGroups?.includes(group)),
  );
  const conditions = Object.entries({
    'not-the-api-server': beyondWorkloads && NOT_THE_API_SERVER,
    'not-an-excluded-namespace': excluded.some(isGlob) && `!${inNamespaces(excluded.filter(isGlob))}`,
    'a-listed-namespace': only?.some(isGlob) && inNamespaces(only),
    'where-the-rule-is-on': place?.namespaces && inNamespaces(place.namespaces),
    'not-an-exempt-group': exempt.length > 0 && notInGroups(exempt),
    'changes-what-is-judged': operation === 'UPDATE' && changesWhatIsJudged(policy),
    'not-cleaning-up': operation === 'DELETE' && NOT_CLEANING_UP,
  }).flatMap(([name, expression]) => (expression ? { name, expression } : []));
  return conditions.length > 0 ? conditions : undefined;
}

/** An entry has one selector of each sort, so a rule that needs only some deletions or connections gets its own. */
function batchesOf(all: readonly Need[], policy: Policy): Batch[] {
  return OPERATIONS.flatMap((operation) => {
    const needs = all.filter((need) => need.operation === operation);
    // A request that two entries match is counted twice, so a rule shares an entry wherever it can.
    const nameOf = ({ objectSelector, namedBy }: Need): string => (objectSelector ? namedBy : '');
    return [
      ...groupBy(needs, nameOf).set(
        '',
        needs.filter((need) => !nameOf(need)),
      ),
    ].flatMap(([name, own]): Batch[] => {
      const places = isWrite(operation)
        ? undefined
        : placesOf(
            own.map(({ namedBy }) => namedBy),
            policy,
          );
      const inPlace = (place: Place, index: number): Batch => ({
        operation,
        needs: own,
        place,
        name: `${name || 'in'}-${index + 1}`,
      });
      return places?.map(inPlace) ?? [{ operation, needs: own, name }];
    });
  });
}

/**
 * The entries that a policy needs in one configuration, with no `caBundle`. Each operation has its own, so that the
 * API server evaluates no CEL for a new Pod. The names are those of release 0.1.0, so a rollback keeps their CA.
 */
export function entriesFor(side: Side, registration: Registration): Entry[] {
  const { policy, settings, service } = registration;
  if (side === 'mutating' && policy.content.mutation === false) return [];
  const path = side === 'mutating' ? 'mutate' : 'validate';
  const batches = batchesOf(
    needsOf(policy).filter((need) => need.side === side),
    policy,
  );
  return scopesOf(registration).flatMap((scope) =>
    batches.flatMap((batch): Entry | [] => {
      const { operation, needs, place, name } = batch;
      const rules = rulesOf(needs, operation, registration);
      if (rules.length === 0) return [];
      const words = [path, operation !== 'CREATE' && operation, scope.only && scope.failurePolicy];
      return {
        name: [words.filter(Boolean).join('-').toLowerCase(), name, 'gatehouse.internal'].filter(Boolean).join('.'),
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        matchPolicy: 'Equivalent',
        failurePolicy: scope.failurePolicy,
        timeoutSeconds: settings.timeoutSeconds,
        reinvocationPolicy: side === 'mutating' ? 'IfNeeded' : undefined,
        clientConfig: { service: { ...service, port: settings.servicePort, path: `/${path}` } },
        namespaceSelector: { matchLabels: place?.matchLabels, matchExpressions: selectorOf(scope) },
        objectSelector: needs[0]?.objectSelector ?? {},
        rules: scopedRules(rules, scope),
        matchConditions: conditionsOf(scope, batch, registration),
      };
    }),
  );
}
