import { builtInKinds, isResourceOf, selects, valueAt, type Labels, type LabelSelector } from '@gatehouse/kube';
import type { MatchResources, ResourceRule } from './resources.ts';
import type { Subject } from './subject.ts';

export const allows = (list: readonly string[], item: string): boolean => list.includes(item) || list.includes('*');

function namesResource(pattern: string, { kind, subResource }: Subject): boolean {
  const [resource = '', sub = ''] = pattern.split('/');
  return (sub === '*' || sub === subResource) && (resource === '*' || isResourceOf(resource, kind));
}

/** The API server would convert the object to a listed version that it serves. Here it is judged as it was sent. */
function namesVersion({ apiVersions }: ResourceRule, subject: Subject, exact: boolean): boolean {
  if (allows(apiVersions, subject.version)) return true;
  const served = builtInKinds.get(subject.groupKind)?.versions;
  return !exact && (served?.some((version) => apiVersions.includes(version)) ?? true);
}

function fits(rule: ResourceRule, subject: Subject, operation: string, exact: boolean): boolean {
  return (
    allows(rule.apiGroups, subject.group) &&
    allows(rule.operations, operation) &&
    rule.resources.some((pattern) => namesResource(pattern, subject)) &&
    namesVersion(rule, subject, exact) &&
    rule.scope !== (subject.isNamespaced ? 'Cluster' : 'Namespaced') &&
    (!rule.resourceNames?.length || rule.resourceNames.includes(subject.name))
  );
}

export function matchesRules(match: MatchResources, subject: Subject, operation: string): boolean {
  const { resourceRules, excludeResourceRules, matchPolicy } = match;
  const fitsSubject = (rule: ResourceRule): boolean => fits(rule, subject, operation, matchPolicy === 'Exact');
  return (!resourceRules?.length || resourceRules.some(fitsSubject)) && !excludeResourceRules?.some(fitsSubject);
}

const labelsOf = (object: unknown): Labels => (valueAt(object, ['metadata', 'labels']) as Labels | undefined) ?? {};

/** An update that takes a label off is still selected by it, so this says whose labels were selected, if any. */
export function matchesObject(
  { objectSelector }: MatchResources,
  subject: Subject,
): 'object' | 'oldObject' | undefined {
  if (!objectSelector || selects(objectSelector, labelsOf(subject.written))) return 'object';
  const { oldLabels } = subject;
  return oldLabels && selects(objectSelector, oldLabels) ? 'oldObject' : undefined;
}

/** Undefined if it depends on labels that are not known. */
export function matchesNamespace({ namespaceSelector }: MatchResources, subject: Subject): boolean | undefined {
  if (!namespaceSelector) return true;
  if (subject.groupKind === '/Namespace') return selects(namespaceSelector, labelsOf(subject.written));
  if (!subject.isNamespaced) return true;
  const { labels, isKnown } = subject.namespaceLabels;
  if (isKnown) return selects(namespaceSelector, labels);
  const parts: [string, LabelSelector][] = [
    ...Object.entries(namespaceSelector.matchLabels ?? {}).map(([key, value]): [string, LabelSelector] => [
      key,
      { matchLabels: { [key]: value } },
    ]),
    ...(namespaceSelector.matchExpressions ?? []).map((part): [string, LabelSelector] => [
      part.key,
      { matchExpressions: [part] },
    ]),
  ];
  const known = parts.filter(([key]) => Object.hasOwn(labels, key));
  if (!known.every(([, part]) => selects(part, labels))) return false;
  return known.length === parts.length || undefined;
}
