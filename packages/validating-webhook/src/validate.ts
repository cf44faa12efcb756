import type { Decision, Webhook } from '@gatehouse/admission';
import { groupBy } from '@gatehouse/kube';
import { describeFinding, describeKnown, oneLine, type Finding, type Policy } from '@gatehouse/policy';

const MAX_LISTED = 50;
/** All of a request's warnings share 4,096 characters, other webhooks' among them. */
const MAX_WARNINGS = 12;
const MAX_WARNING_LENGTH = 256;

/** So that one rule's many findings do not push another's out of the message. */
function eachRuleFirst(findings: readonly Finding[]): Finding[] {
  const firsts = [...groupBy(findings, ({ rule }) => rule).values()].map(([first]) => first!);
  return [...new Set([...firsts, ...findings])];
}

function list(findings: readonly Finding[], most: number, length: number): string[] {
  const lines = (findings.length > most ? eachRuleFirst(findings).slice(0, most) : findings).map((finding) =>
    oneLine(describeFinding(finding), length),
  );
  return findings.length > most
    ? [...lines, `and ${findings.length - most} more; gatehouse check lists them all`]
    : lines;
}

/** Only one error reaches the user, so it holds every finding. */
function refusal(denied: readonly Finding[], help: string | undefined): string {
  const { kind, name, team } = denied[0]!;
  const heading = oneLine(`${kind} ${name} (team ${team}) breaks the cluster's policy:`, 500);
  return [heading, ...list(denied, MAX_LISTED, 1000).map((line) => `  - ${line}`), ...(help ? [help] : [])].join('\n');
}

function decide(findings: readonly Finding[], policy: Policy, user: string): Decision {
  if (findings.length === 0) return { findings };
  const denied = findings.filter(({ outcome }) => outcome === 'deny');
  const warned = findings.filter(({ outcome }) => outcome === 'warn');
  const warnings = list(warned, MAX_WARNINGS, MAX_WARNING_LENGTH);
  // Nobody reads a controller's warnings, and a refusal has enough to say.
  const known = denied.length === 0 && !policy.controllers.includes(user) && describeKnown(findings, policy);
  if (known) warnings.push(oneLine(known, MAX_WARNING_LENGTH));
  return {
    findings,
    denial: denied.length > 0 ? refusal(denied, policy.content.help) : undefined,
    warnings: warnings.length > 0 ? warnings : undefined,
    auditAnnotations: { findings: [...new Set(findings.map(({ rule, outcome }) => `${rule}=${outcome}`))].join() },
  };
}

export const validate: Webhook = async (engine, review) =>
  decide(await engine.validate(review), engine.policy, review.user);
