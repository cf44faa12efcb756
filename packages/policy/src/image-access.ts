import { parseImage, type ImageView } from '@gatehouse/kube';
import type { ImageFacts, Lookup, Rule, RuleInput } from '@gatehouse/rules';
import { findCoverage } from './coverage.ts';
import type { Facts } from './facts.ts';

function skipped(cause: string): Lookup<never> {
  return { state: 'skipped', cause };
}

/** A rule's way to the registries, which the policy closes for some images. */
export function imageFactsFor(rule: Rule, input: RuleInput, facts: Facts): ImageFacts {
  const coverageOf = (id: string, image: ImageView): ReturnType<typeof findCoverage> =>
    findCoverage(id, { container: image.container, image }, input, facts);

  /** Whether an enforced rule, with no exception for this image, says so of it. */
  const isSaid = (trait: 'forbidsLookup' | 'requiresDigest', image: ImageView): boolean =>
    facts.rules.enforced.some(
      (active) =>
        active.rule[trait]?.(parseImage(image.written)!, active.options) && !coverageOf(active.rule.id, image),
    );

  function whyNot(image: ImageView): Lookup<never> | undefined {
    if (isSaid('forbidsLookup', image)) return skipped('its registry is not allowed');
    if (image.pullPolicy === 'Never' && !parseImage(image.written)!.digest)
      return skipped("its pull policy is Never, so the node's copy may not be the one in the registry");
    // An admission need not wait for an answer that cannot change it. An audit does ask, to find unused exceptions.
    const coverage = facts.requester && coverageOf(rule.id, image);
    return coverage && !coverage.expired && coverage.exception.row.covers === 'all'
      ? skipped('an exception covers it')
      : undefined;
  }

  return {
    requiresDigest: (image) => isSaid('requiresDigest', image),
    digest: (image) => whyNot(image) ?? facts.digest(image),
    signature: (image, signer) => whyNot(image) ?? facts.signature(image, signer),
  };
}
