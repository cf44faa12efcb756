import { Engine, inOrder, type Assessment } from '@gatehouse/engine';
import type { Policy, Requester } from '@gatehouse/policy';
import { withImages } from '../open-images.ts';
import type { InputObject } from './input.ts';

/** Judges each object of the input, and hands over its findings in the input's order. */
export function assessInput(
  entries: Iterable<InputObject>,
  policy: Policy,
  { online, requester }: { online?: boolean; requester?: Requester },
  use: (assessment: Assessment, entry: InputObject) => void,
): Promise<void> {
  return withImages(policy, online, (images) =>
    inOrder(
      entries,
      ({ object, namespace, facts }) =>
        new Engine(policy, { cluster: facts, images }).assess(object, namespace, 'release', requester),
      (assessment, entry) =>
        use(
          { ...assessment, findings: assessment.findings.filter(({ path }) => !entry.unfilled.includes(path)) },
          entry,
        ),
    ),
  );
}
