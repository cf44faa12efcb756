import { applySplices, rewrite } from '@gatehouse/manifests';
import { readSettingsFile, type Policy, type PolicySource } from '@gatehouse/policy';
import { applyEdit, isMapping, valueAt } from '@gatehouse/kube';
import { exceptionRows } from './exception-rows.ts';
import type { Plan } from './plan.ts';
import type { Review } from './review.ts';
import { keyOf, type Survey, type SurveyFinding } from './survey.ts';

/** An exception can uncover a finding that another had superseded, so it takes a few rounds to reach none. */
const MAX_ROUNDS = 5;

export interface StepRequest {
  /** The file to start from. Its comments and layout are kept. */
  source: PolicySource;
  policy: Policy;
  plan: Plan;
  review: Review;
  step: number;
  /** The last day of the exceptions for what already runs. */
  expires: string;
  controllers: readonly { user: string; kinds: string[] }[];
  /** Surveys everything again, under the policy with this text. */
  survey(text: string): Promise<Survey>;
}

export interface StepPolicy {
  text: string;
  /** The rules that it newly enforces. */
  enforced: string[];
  exceptions: number;
  controllers: StepRequest['controllers'];
}

/** A replacement Pod whose tag is gone is only warned of, but its workload's restart would be refused. */
function denies({ outcome, mode, failure }: SurveyFinding): boolean {
  return outcome === 'deny' || (outcome === 'warn' && mode === 'enforce' && failure !== undefined);
}

function append(value: unknown, list: string, rows: readonly unknown[]): unknown {
  return rows.length === 0
    ? value
    : applyEdit(value, { field: [list], value: [...((valueAt(value, [list]) ?? []) as unknown[]), ...rows] });
}

/** The policy that enforces the steps so far. It is returned only once a survey under it has found no denial. */
export async function writeStepPolicy(request: StepRequest): Promise<StepPolicy> {
  const { source, policy, plan, review, step, expires, controllers } = request;
  const { document } = readSettingsFile(source.file, source.text);
  const enforced = [...plan.cleanRules, ...plan.steps.slice(0, step).map(({ rule }) => rule)].filter(
    (rule) => !plan.heldRules[rule] && policy.ruleSets[0]!.byId.get(rule)!.mode !== 'enforce',
  );
  let value = append(
    document.value,
    'controllers',
    controllers.length > 0 && !valueAt(document.value, ['controllers'])
      ? [...policy.controllers.rows, ...controllers]
      : controllers,
  );
  for (const rule of enforced) {
    value = applyEdit(value, {
      field: isMapping(valueAt(value, ['rules', rule])) ? ['rules', rule, 'mode'] : ['rules', rule],
      value: 'enforce',
    });
  }
  for (let round = 1, exceptions = 0; ; round++) {
    const text = applySplices(source.text, rewrite(document, value));
    const survey = await request.survey(text);
    if (survey.errors.length > 0)
      throw new Error(`no policy is written, since not everything could be judged: ${survey.errors[0]}`);
    const denied = survey.findings.filter(denies);
    if (denied.length === 0) return { text, enforced, exceptions, controllers };
    const operated = denied.find(({ kind }) =>
      [...survey.operators.values()].some((operator) => operator.kind === kind),
    );
    if (operated) {
      throw new Error(
        `the Pods of ${keyOf(operated)} would be refused, and no exception can cover them until the policy's controllers name the user that runs ${operated.kind}`,
      );
    }
    if (round === MAX_ROUNDS) throw new Error(`no exception covers ${keyOf(denied[0]!)}: ${denied[0]!.message}`);
    const rows = exceptionRows(survey.entries, review, denies, expires);
    exceptions += rows.length;
    value = append(value, 'exceptions', rows);
  }
}
