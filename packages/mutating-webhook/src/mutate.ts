import type { Webhook } from '@gatehouse/admission';
import { Draft } from '@gatehouse/kube';
import { toOperation } from './patch.ts';
import { recordDigests } from './revision-digests.ts';

export const mutate: Webhook = async (engine, review) => {
  if (engine.policy.content.mutation === false) return { findings: [] };
  const found = engine.classify(review);
  const findings = await engine.mutate(review, found);
  let edits = findings.flatMap((finding) => finding.edits!);
  const digests = await recordDigests(engine, review, found);
  if (digests) {
    // Whether the annotations exist yet depends on the defaults before them.
    const draft = new Draft(review.object);
    edits = [...edits, digests].map((edit) => draft.apply(edit));
  }
  return { findings, patch: edits.map(toOperation) };
};
