// Surveys built by hand, so that no engine or cluster stands between a test and what it checks.
import { compilePolicy } from '@gatehouse/policy';
import { Survey } from '../src/survey.ts';

export const policyOf = (content) =>
  compilePolicy([{ file: 'policy', text: JSON.stringify(content) }], { readFile: async () => '' });

/** Each workload is `{ name, team, findings }`. A finding is a rule's id, or an object with its `rule`. */
export function surveyOf(workloads) {
  const survey = new Survey();
  for (const { name, team = 'shop', findings, ...rest } of workloads) {
    const workload = { namespace: team, team, kind: 'Deployment', name };
    const whole = (finding) => ({
      ...workload,
      outcome: 'audit',
      mode: 'audit',
      container: 'app',
      field: ['spec'],
      path: 'spec',
      message: 'spec is wrong',
      fix: 'fix it',
      ...(typeof finding === 'string' ? { rule: finding } : finding),
    });
    survey.entry({
      ...workload,
      groupKind: 'apps/Deployment',
      makesPods: true,
      fromPipeline: true,
      findings: findings.map(whole),
      ...rest,
    });
  }
  return survey;
}
