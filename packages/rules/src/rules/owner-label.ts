import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';

export const ownerLabel = defineRule({
  id: 'owner-label',
  summary: 'Every Pod names the team that owns it.',
  why: 'Findings, costs and pages need someone to go to.',
  severity: 'low',
  example: {
    fails: { metadata: { labels: { app: 'web' } } },
    passes: { metadata: { labels: { app: 'web', team: 'billing' } } },
  },
  default: "Copies the namespace's team label.",
  defaultOn: true,
  options: defaultSwitch(true),
  checkPod({ metadata }, report, { teams: { label, allowed }, namespace, options }) {
    const team = metadata.labels?.[label];
    if (team && (!allowed || allowed.includes(team))) return;
    const field = ['metadata', 'labels', label];
    const fix = allowed ? `set it to one of ${allowed.join(', ')}` : "set it to your team's name";
    if (team != null)
      return report({ field, problem: team ? `is ${team}, which is not a known team` : 'is empty', fix, about: team });
    if (options.default && !namespace.labels) {
      return report({
        field,
        problem: `is not set, and namespace ${namespace.name}, which may supply it, is not in the input`,
        fix,
        unchecked: true,
      });
    }
    const value = options.default ? namespace.labels?.[label] : undefined;
    const usable = value && (!allowed || allowed.includes(value));
    report({ field, problem: 'is not set', fix, default: usable ? [{ field, value }] : undefined });
  },
});
