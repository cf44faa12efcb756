import type { Webhook } from '@gatehouse/admission';
import { after } from '@gatehouse/engine';
import { toPatch } from './patch.ts';
import { recordDigests } from './revision-digests.ts';

export const mutate: Webhook = (engine, review) => {
  if (engine.policy.content.mutation === false) return { findings: [] };
  return after(engine.mend(review), (findings) =>
    after(recordDigests(engine, review), (digests) => ({
      findings,
      patch: toPatch(review.object, [...findings.flatMap(({ edits }) => edits!), ...digests]),
    })),
  );
};
