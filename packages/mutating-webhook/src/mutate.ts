import type { Webhook } from '@gatehouse/admission';
import { after } from '@gatehouse/engine';
import { Draft, type Edit } from '@gatehouse/kube';
import { toOperation } from './patch.ts';
import { recordDigests } from './revision-digests.ts';

export const mutate: Webhook = (engine, review) => {
  if (engine.policy.content.mutation === false) return { findings: [] };
  return after(engine.mend(review), (findings) =>
    after(recordDigests(engine, review), (digests) => {
      let edits: Edit[] = [];
      for (const finding of findings) edits.push(...finding.edits!);
      if (digests.length > 0) {
        // Whether the annotations exist yet depends on the defaults before them.
        const draft = new Draft(review.object);
        edits = [...edits, ...digests].map((edit) => draft.apply(edit));
      }
      return { findings, patch: edits.map(toOperation) };
    }),
  );
};
