import type { Logger } from 'pino';
import { rankOf, type Finding, type Policy } from '@gatehouse/policy';
import type { Decision, Review } from './review.ts';

const MAX_FINDINGS = 20;
/** Admission comes before validation, so a name or a label may be megabytes long. */
const MAX_LENGTH = 500;

const cut = (text: string | undefined): string | undefined => text?.slice(0, MAX_LENGTH);

function describe({ rule, outcome, container, message, note, exception: index }: Finding, policy: Policy): object {
  // A row's number would mean nothing once the policy has changed, which is when someone reads the log.
  const found = index === undefined ? undefined : policy.exceptions.all[index];
  const exception = found && { target: cut(found.target), reason: cut(found.row.reason), expires: found.row.expires };
  return { rule, outcome, container: cut(container), message: cut(message), note: cut(note), exception };
}

/** One line for a review that has findings. */
export function logReview(log: Logger, webhook: string, policy: Policy, review: Review, decision: Decision): void {
  const { uid, operation, object, namespace, user, dryRun } = review;
  const { findings, denial } = decision;
  const omitted = findings.length - MAX_FINDINGS;
  // The findings that refused the request must not be the ones that are left out.
  const kept =
    omitted > 0 ? findings.toSorted((a, b) => rankOf(b.outcome) - rankOf(a.outcome)).slice(0, MAX_FINDINGS) : findings;
  log.info(
    {
      uid,
      webhook,
      policy: policy.hash,
      operation,
      kind: object.kind,
      namespace,
      name: cut(findings[0]!.name),
      user,
      team: cut(findings[0]!.team),
      dryRun,
      allowed: !denial,
      // Every Pod gets its defaults, so for a patch the rules' names are enough.
      findings: kept.map((finding) =>
        webhook === 'mutate' && finding.outcome === 'defaulted' ? finding.rule : describe(finding, policy),
      ),
      omittedFindings: omitted > 0 ? omitted : undefined,
    },
    'review',
  );
}
