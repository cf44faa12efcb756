// The list of findings in a row that covers known ones.
import { groupBy, parseImage, parseQuantity, type Quantity } from '@gatehouse/kube';
import { toFlowYaml } from '@gatehouse/manifests';
import { isNoWorse, type Finding, type Identity, type Workload } from '../finding.ts';
import { literalName } from './literal-name.ts';
import type { ExceptionRow } from './schema.ts';

export type KnownList = Pick<ExceptionRow, 'findings' | 'images'>;

/** A container's name is in lower case, so a key with a capital, such as `Pod`, holds the findings outside containers. */
export function containerOfKey(key: string): string | undefined {
  return /^[A-Z]/.test(key) ? undefined : key;
}

/** The key for the container that has its workload's name, as `kubectl run` and `kubectl create job` make it. */
export const NAMESAKE = '$name';

/** The key that a row has for a container. Its own name comes first, so that no container gets the findings of two keys. */
export function keyOfContainer(
  { findings = {}, images = {} }: KnownList,
  container: string,
  workloadName: () => string,
): string {
  const has = (key: string): boolean => Object.hasOwn(findings, key) || Object.hasOwn(images, key);
  return has(NAMESAKE) && !has(container) && container === workloadName() ? NAMESAKE : container;
}

/** `privileged`, `capabilities NET_ADMIN`, or `resource-limits memory up to 4Gi`. */
export function entryOf({ rule, about, occurrence = 1, amount }: Identity): string {
  return [rule, about, occurrence > 1 && `(${occurrence})`, amount !== undefined && `up to ${amount}`]
    .filter(Boolean)
    .join(' ');
}

export function ruleOfEntry(entry: string): string {
  return entry.split(' ', 1)[0]!;
}

/** Whether an entry is for this finding, and if so whether the finding keeps within the entry's amount. */
export function compareEntry(entry: string, identity: Identity): 'same' | 'worse' | undefined {
  const { rule, about, occurrence, amount, milderThan } = identity;
  const unbounded = entryOf({ rule, about, occurrence });
  if (entry === unbounded || (milderThan && entry === `${rule} ${milderThan}`)) return 'same';
  const bound: Quantity = entry.slice(`${unbounded} up to `.length);
  if (!entry.startsWith(`${unbounded} up to `) || parseQuantity(bound) === undefined) return undefined;
  return isNoWorse({ amount }, { amount: bound }) ? 'same' : 'worse';
}

function withHidden(finding: Finding): Finding[] {
  return [finding, ...(finding.hides ?? []).flatMap(withHidden)];
}

function repositoriesOf(findings: readonly Finding[]): KnownList['images'] {
  const pairs = findings.flatMap(({ container, image, podImages }) =>
    container === undefined ? Object.entries(podImages ?? {}) : [[container, image ?? '']],
  );
  const byContainer = [...groupBy(pairs, ([container]) => container!)].flatMap(([container, own]) => {
    const names = [...new Set(own.flatMap(([, image]) => parseImage(image!)?.name ?? []))].sort();
    return names.length === 0 ? [] : [[container, names.length === 1 ? names[0]! : names] as const];
  });
  return byContainer.length > 0 ? Object.fromEntries(byContainer) : undefined;
}

/**
 * The list that covers these findings, which come from `Engine.assess`. A row that names no workload must tie every
 * finding to its image, and any other row those that reach the node.
 */
export function listFindings(findings: readonly Finding[], isNamed: boolean): KnownList {
  const all = findings.flatMap(withHidden);
  const byKey = groupBy(all, ({ container, podImages, kind }) => container ?? (podImages ? 'Pod' : kind));
  return {
    findings: Object.fromEntries([...byKey].map(([key, own]) => [key, [...new Set(own.map(entryOf))]])),
    images: repositoriesOf(all.filter(({ reachesNode }) => reachesNode || !isNamed)),
  };
}

/** One line of YAML for the policy's `exceptions`, which would let one workload's findings pass. */
export function rowToAskFor(findings: readonly Finding[], { kind, name }: Workload): string {
  // A name that ends in a hyphen is a generateName, so the next object will have another.
  const isSeries = name === '' || name.endsWith('-');
  // Only a Pod's images can stand in for a name.
  const isNamed = !isSeries || findings.some(({ container, podImages }) => container === undefined && !podImages);
  const row = {
    namespace: findings[0]?.namespace || '*',
    kind,
    name: isNamed ? literalName(name) + (isSeries ? '*' : '') : undefined,
    covers: 'known',
    ...listFindings(findings, isNamed),
    reason: 'Say why it is needed',
  };
  return `- ${toFlowYaml(row)}`;
}
