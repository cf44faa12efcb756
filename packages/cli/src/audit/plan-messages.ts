// What `plan --write` says of the policy that it wrote. Each sentence is worked out from that policy.
import { someOf, type StepPolicy } from '@gatehouse/audit';
import type { Finding, Policy } from '@gatehouse/policy';
import { plural } from '@gatehouse/reports';

const MAX_LISTED_DENIALS = 20;

export interface Written extends StepPolicy {
  path: string;
  hasChanged: boolean;
  before: Policy;
  deniedInCheck: readonly Finding[];
  controllers: readonly { user: string; kinds: string[] }[];
  heldRules: Record<string, string>;
  holdReleases: boolean | undefined;
}

const isEnforced = ({ ruleSets }: Policy, rule: string): boolean => ruleSets[0]!.byId.get(rule)?.mode === 'enforce';

function summary({ path, hasChanged, before, policy, rows, denied, deniedInCheck }: Written): string {
  const nothing = deniedInCheck.length > 0 ? 'In the cluster it denies nothing' : 'It denies nothing';
  const verdict =
    denied.length === 0 ? `${nothing} that was surveyed.` : `It denies ${plural(denied.length, 'finding')}:`;
  if (!hasChanged) return `${path} is up to date. ${verdict}`;
  const more = policy.ruleSets[0]!.enforced.filter(({ rule }) => !isEnforced(before, rule.id)).length;
  return `Wrote ${path}: it enforces ${plural(more, 'more rule')}, with ${plural(rows.added, 'new exception')}, ${rows.changed} changed and ${rows.removed} removed. ${verdict}`;
}

function listDenials(denied: readonly Finding[]): string[] {
  const more = denied.length - MAX_LISTED_DENIALS;
  return [
    ...denied
      .slice(0, MAX_LISTED_DENIALS)
      .map(
        ({ namespace, kind, name, rule, message, note }) =>
          `  ${namespace}/${kind}/${name}: [${rule}] ${message}${note ? ` (${note})` : ''}`,
      ),
    ...(more > 0 ? [`  and ${more} more`] : []),
  ];
}

function denials({ denied }: Written): string[] {
  if (denied.length === 0) return [];
  return [
    ...listDenials(denied),
    'The policy denied these objects before this plan too. Fix them; or add --renew for exceptions that have ended, and --accept-new for findings that no exception lists.',
  ];
}

function denialsInCheck({ deniedInCheck }: Written): string[] {
  if (deniedInCheck.length === 0) return [];
  return [
    `gatehouse check will deny ${plural(deniedInCheck.length, 'finding')} in the manifests that the cluster would not:`,
    ...listDenials(deniedInCheck),
    "It reads Namespaces and LimitRanges from the files, and skips no namespace. Make those in the files match the cluster's, or fix the findings.",
  ];
}

/** None is left out, since each is something that can no longer be deployed. */
function drops({ dropped }: Written): string[] {
  return dropped.map(
    ({ target, isRemoved, items }) =>
      `${isRemoved ? 'Removed' : 'Dropped from'} the exception for ${target}: ${items.join(', ')}.`,
  );
}

export function describeWritten(written: Written): string[] {
  const { policy, before, controllers, heldRules, rows, endedByOthers, keptByComments, holdReleases } = written;
  const milder = policy.ruleSets
    .slice(1)
    .filter(({ observed }) => observed.some(({ rule }) => isEnforced(policy, rule.id)));
  return [
    summary(written),
    ...denials(written),
    ...denialsInCheck(written),
    ...drops(written),
    ...keptByComments.map(
      (target) =>
        `The exception for ${target} is due to be removed or moved, and stays because of the comment above it. Take the comment away, and plan again.`,
    ),
    policy.content.mode !== before.content.mode &&
      'Its top mode is now enforce, so a rule that you add is enforced unless you give it a mode.',
    milder.length > 0 &&
      `Some of its rules are not enforced under ${plural(milder.length, 'override')}, which a plan leaves alone.`,
    ...controllers.map(
      ({ user, kinds }) => `Check its new controllers entry, which trusts ${user} to run ${kinds.join(', ')}.`,
    ),
    ...Object.entries(heldRules).map(([rule, cause]) =>
      isEnforced(policy, rule)
        ? `It goes on enforcing ${rule}, which could not be checked everywhere: ${cause}`
        : `It does not enforce ${rule}: ${cause}`,
    ),
    endedByOthers.length > 0 &&
      `These exceptions have ended, but are not the plan's to renew or remove: ${someOf(endedByOthers)}.`,
    rows.holdingReleases > 0 &&
      !holdReleases &&
      `It keeps ${plural(rows.holdingReleases, 'exception')} with covers: running, under which releases are refused. To admit those, delete the rows and plan with --accept-new.`,
  ].filter((line) => line !== false);
}
