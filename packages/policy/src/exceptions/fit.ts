// Whether a row that is in scope fits one fault.
import {
  imagesOf,
  parseImage,
  withBothNames,
  type Container,
  type ImageMatcher,
  type ImageView,
} from '@gatehouse/kube';
import type { PlacedFault, Rule, RuleInput } from '@gatehouse/rules';
import type { Facts } from '../facts.ts';
import type { Exception } from './exception.ts';
import { compareEntry, containerOfKey, keyOfContainer } from './known.ts';

/** A fault, as far as it decides which rows fit. One with no `about` stands for whatever the rule might find there. */
export interface Place extends Pick<PlacedFault, 'container' | 'image' | 'amount' | 'milderThan' | 'occurrence'> {
  about?: string;
}

/** Why a row does not fit. `container` is the one that it does not fit, if one is to blame. */
export interface Misfit {
  why:
    | 'no-labels'
    | 'other-container'
    | 'other-image'
    | 'borrowed-tag'
    | 'other-command'
    | 'not-injected'
    | 'not-listed'
    | 'worse';
  container?: string;
}

/** A Pod Security baseline control keeps a container away from its node. */
export function reachesNode({ level }: Rule): boolean {
  return level === 'baseline';
}

/** Where a container stands in a row's `findings` and `images`. */
export function keyIn({ row }: Exception, container: string, facts: Facts): string {
  return keyOfContainer(row, container, () => facts.workloads()[0]!.name);
}

/** The images that a row must fit: that of the fault's container or volume, and for the Pod's own fields every container's. */
function imagesAt({ container, image }: Place, { pod }: RuleInput): ImageView[] {
  if (image) return [image];
  return pod ? imagesOf({ containers: container ? [container] : pod.containers, spec: {} }) : [];
}

export function matchesImage(
  matchers: readonly ImageMatcher[] | undefined,
  written: string | undefined,
  { rules }: Facts,
  ownsTag?: () => boolean,
): boolean {
  const reference = parseImage(written ?? '');
  return (
    reference !== undefined &&
    (matchers ?? []).some((matches) => matches(withBothNames(reference, rules.mirrors), ownsTag))
  );
}

function misfitOfImage(matchers: readonly ImageMatcher[], image: ImageView, facts: Facts): Misfit['why'] | undefined {
  if (!matchesImage(matchers, image.written, facts)) return 'other-image';
  return matchesImage(matchers, image.written, facts, () => facts.ownsTag(image)) ? undefined : 'borrowed-tag';
}

function misfitOfContainer({ row, matchers }: Exception, image: ImageView, facts: Facts): Misfit['why'] | undefined {
  const container: Container | undefined = image.container?.container;
  if (matchers.container && !(container && matchers.container(container.name ?? ''))) return 'other-container';
  const ofImage = matchers.image && misfitOfImage([matchers.image], image, facts);
  if (ofImage) return ofImage;
  if (matchers.command && !(container && matchers.command(container))) return 'other-command';
  return row.injected && !(container && facts.isInjected(container.name)) ? 'not-injected' : undefined;
}

function misfitOfNarrowing(exception: Exception, place: Place, input: RuleInput, facts: Facts): Misfit | undefined {
  const images = imagesAt(place, input);
  for (const image of images) {
    const why = misfitOfContainer(exception, image, facts);
    if (why) return { why, container: image.container?.container.name };
  }
  return images.length === 0 ? { why: 'other-container' } : undefined;
}

function misfitOfList(exception: Exception, rule: Rule, place: Place, facts: Facts): Misfit | undefined {
  const { container, about = '', amount, milderThan, occurrence } = place;
  const name = container?.container.name;
  const own = name === undefined ? undefined : keyIn(exception, name, facts);
  let misfit: Misfit = { why: 'not-listed' };
  for (const [key, entries] of Object.entries(exception.row.findings!)) {
    for (const entry of entries) {
      const comparison = compareEntry(entry, { rule: rule.id, about, amount, milderThan, occurrence });
      if (!comparison) continue;
      if (containerOfKey(key) !== own)
        misfit = misfit.why === 'worse' ? misfit : { why: 'other-container', container: name };
      else if (comparison === 'worse') misfit = { why: 'worse' };
      else return undefined;
    }
  }
  return misfit;
}

/**
 * A finding that reaches the node stays with its image's repository, as does every finding of a row that names no
 * workload. One on the Pod itself, such as a host path, serves all containers, so each must then be in the row.
 */
function misfitOfImages(exception: Exception, place: Place, input: RuleInput, facts: Facts): Misfit | undefined {
  const misfitOf = (image: ImageView): Misfit | undefined => {
    const { name } = image.container!.container;
    const allowed = exception.matchers.images.get(keyIn(exception, name, facts));
    const why = allowed ? misfitOfImage(allowed, image, facts) : 'other-container';
    // An operator stops a sidecar by changing its image, in a Pod that goes on with the findings that it had.
    return why && !matchesImage(allowed, facts.imageReplacedByOwner(name), facts)
      ? { why, container: name }
      : undefined;
  };
  if (!input.pod) return { why: 'other-image' };
  // A template may leave an image empty for its operator to fill in. That cannot run, and its Pod is judged again.
  return imagesAt({ container: place.container }, input)
    .filter(
      ({ written, container }) =>
        written.trim() !== '' && (place.container !== undefined || !facts.isInjected(container!.container.name)),
    )
    .map(misfitOf)
    .find(Boolean);
}

/** A pass can have thousands of faults in one container, and how a row fits that container is the same for them all. */
const remembered = new WeakMap<RuleInput, Map<string, Misfit | undefined>>();

function once(
  key: string,
  { container, image }: Place,
  input: RuleInput,
  compute: () => Misfit | undefined,
): Misfit | undefined {
  const known = remembered.get(input) ?? remembered.set(input, new Map()).get(input)!;
  const full = `${key} ${(container ?? image)?.field.join() ?? ''}`;
  if (!known.has(full)) known.set(full, compute());
  return known.get(full);
}

/** Undefined if the row fits. Its expiry and what it `covers` are not looked at. */
export function misfitOf(
  exception: Exception,
  rule: Rule,
  place: Place,
  input: RuleInput,
  facts: Facts,
): Misfit | undefined {
  const { row, index } = exception;
  if (row.namespaceSelector && !facts.namespace.labels) return { why: 'no-labels' };
  const narrows = (row.container ?? row.image ?? row.command) !== undefined || row.injected;
  const narrowing = narrows
    ? once(`narrowing ${index}`, place, input, () => misfitOfNarrowing(exception, place, input, facts))
    : undefined;
  if (narrowing || row.covers !== 'known') return narrowing;
  const ofImages = (): Misfit | undefined =>
    row.images && once(`images ${index}`, place, input, () => misfitOfImages(exception, place, input, facts));
  // A row with no name knows its objects by their images, so its list says nothing of any other.
  if (!row.name) return ofImages() ?? misfitOfList(exception, rule, place, facts);
  return misfitOfList(exception, rule, place, facts) ?? (reachesNode(rule) ? ofImages() : undefined);
}
