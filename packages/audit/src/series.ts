// A series is a run of objects with generated names, such as a CI runner's Pods. No row can name the next one.
import { isInjectedInto } from '@gatehouse/engine';
import { groupKind, nameOf, parseImage, valueAt, viewPod, type KubeObject, type PodTemplate } from '@gatehouse/kube';
import { keyOfContainer, NAMESAKE, type Finding, type KnownList, type Policy, type Workload } from '@gatehouse/policy';

/** What the objects of a series have in common. */
export interface Series {
  kind: string;
  /** The repository of each container that was not injected, by its key in a row. */
  images: Record<string, string>;
  /** The container that has its workload's generated name, and so will have another next time. */
  namesake?: string;
}

const GENERATED_WORDS = [
  // A counter, a date or a time.
  /^\d+$/,
  // A hash.
  /^(?=.*\d)[\da-f]{6,}$/,
  // The API server's own suffixes, which have no vowels.
  /^[bcdfghj-np-tv-xz24-9]{5,}$/,
  // Other random letters and digits. A word such as oauth2 has its digits at the end.
  /^(?=.*\d[a-z]).{5,}$/,
];

export function looksGenerated(name: string): boolean {
  const [, ...words] = name.slice(0, 253).split(/[-.]/);
  return words.some((word) => GENERATED_WORDS.some((pattern) => pattern.test(word)));
}

/** For a top-level object. People put numbers in the names of long-lived workloads too, so there a name alone is no sign. */
export function isInSeries(object: KubeObject): boolean {
  const { generateName, ownerReferences } = object.metadata ?? {};
  const hasOwner = Boolean(ownerReferences?.length);
  if (generateName || (object.kind === 'Pod' && hasOwner)) return true;
  return (object.kind === 'Pod' || object.kind === 'Job' || hasOwner) && looksGenerated(nameOf(object));
}

/** Without its hyphen, a prefix would also fit the names of unrelated objects. */
export function namePrefixOf(object: KubeObject): string | undefined {
  const prefix = object.metadata?.generateName;
  const isUsed = prefix !== undefined && nameOf(object).startsWith(prefix);
  return isUsed && (prefix.endsWith('-') || !object.metadata!.name) ? prefix : undefined;
}

/** Undefined for an object with no image, since nothing else could tell its series from other objects. */
export function seriesOf(policy: Policy, object: KubeObject, workload: Workload): Series | undefined {
  const field = policy.templatePaths.get(groupKind(object));
  const template = field && (valueAt(object, field) as PodTemplate | undefined);
  const isNamesake = (name: string): boolean => name === workload.name && looksGenerated(name);
  const images = (template?.spec ? viewPod(template, false).containers : []).flatMap(
    ({ container: { name, image } }) => {
      const repository = parseImage(image ?? '')?.name;
      return repository && !(object.kind === 'Pod' && isInjectedInto(object, name))
        ? [[name, repository] as const]
        : [];
    },
  );
  if (images.length === 0) return undefined;
  return {
    kind: workload.kind,
    images: Object.fromEntries(images.map(([name, repository]) => [isNamesake(name) ? NAMESAKE : name, repository])),
    namesake: images.find(([name]) => isNamesake(name))?.[0],
  };
}

/** The finding with each container under the key that this row has for it. */
export function asListedIn<Own extends Finding & { series?: Series }>(row: KnownList, finding: Own): Own {
  const { container, podImages, series, name } = finding;
  const keyOf = (each: string): string => keyOfContainer(row, each, () => series?.namesake ?? name);
  return {
    ...finding,
    container: container && keyOf(container),
    podImages: podImages && Object.fromEntries(Object.entries(podImages).map(([each, image]) => [keyOf(each), image])),
  };
}
