import { parseImage, withOriginalName, type ImageReference, type ImageView } from '@gatehouse/kube';
import { aboutImage, type ImageFacts, type Lookup, type Rule, type RuleInput } from '@gatehouse/rules';
import { findCoverage, findFullCoverage } from './exceptions/coverage.ts';
import type { Facts } from './facts.ts';

function skipped(cause: string): Lookup<never> {
  return { state: 'skipped', cause };
}

/** A rule's way to the registries, which the policy closes for some images. */
export function imageFactsFor(rule: Rule, input: RuleInput, facts: Facts): ImageFacts {
  const withAliases = (reference: ImageReference): ImageReference => withOriginalName(reference, facts.rules.mirrors);

  /** Whether an enforced rule says so of an image. Such a rule's findings are about the image's repository. */
  function isSaid(trait: 'forbidsLookup' | 'requiresDigest', image: ImageView): boolean {
    const reference = withAliases(parseImage(image.written)!);
    return facts.rules.enforced.some(
      (active) =>
        active.rule[trait]?.(reference, active.options) &&
        !findCoverage(
          active.rule,
          { container: image.container, image, about: aboutImage(image, reference.name) },
          input,
          facts,
        ),
    );
  }

  function whyNot(image: ImageView): Lookup<never> | undefined {
    if (isSaid('forbidsLookup', image)) return skipped('its registry is not allowed');
    if (image.pullPolicy === 'Never' && !parseImage(image.written)!.digest)
      return skipped("its pull policy is Never, so the node's copy may not be the one in the registry");
    // An admission need not wait for an answer that cannot change it. An audit does ask, to find unused exceptions.
    const isCovered =
      facts.atAdmission && findFullCoverage(rule, { container: image.container, image }, input, facts).length > 0;
    return isCovered ? skipped('an exception covers it') : undefined;
  }

  return {
    withAliases,
    requiresDigest: (image) => isSaid('requiresDigest', image),
    // These rules judge the image alone, so one that the object had stays good after its tag has moved on.
    ownsTag: (image) => facts.hadImage(image) || facts.ownsTag(image, input.pod!.spec),
    whyUnchangeable: () => facts.whyUnchangeable(),
    digest: (image) => whyNot(image) ?? facts.digest(image, input.pod!.spec),
    signature: (image, signer) => whyNot(image) ?? facts.signature(image, input.pod!.spec, signer),
  };
}
