import { describe, expect, it } from 'vitest';
import { planRollout } from '../src/plan.ts';
import { NO_REVIEW } from '../src/review.ts';
import { policyOf, surveyOf } from './surveys.ts';

/** The model behind docs/examples/rollout: name, team, deploys a week, and findings. One with no mark is a defect. */
const MODEL = [
  ['portal-frontend', 'subscriber', 2, 'image-digest'],
  ['subscriber-service', 'subscriber', 2, 'resource-limits secret-in-env'],
  ['notification', 'subscriber', 1, 'read-only-root-filesystem'],
  ['portal-batch-job', 'subscriber', 0.5, 'resource-limits health-probe:mismatch'],
  ['billing', 'billing', 2, 'run-as-non-root secret-in-env'],
  ['report', 'billing', 1, 'image-digest'],
  ['monthly-reconciliation', 'billing', 0.2, 'health-probe:mismatch'],
  ['quarterly-archive', 'billing', 0.1, 'health-probe:mismatch owner-label'],
  ['work-order', 'field', 2, 'read-only-root-filesystem'],
  ['field-sync', 'field', 2, 'resource-limits read-only-root-filesystem image-signature'],
  ['field-upload-job', 'field', 0.5, 'health-probe:mismatch'],
  ['measurement-collector', 'measurement', 2, ''],
  ['validator', 'measurement', 2, 'run-as-non-root'],
  ['measurement-backup-job', 'measurement', 0.3, 'read-only-root-filesystem health-probe:mismatch'],
  ['ingress-controller', 'platform', 0.5, 'host-namespaces:justified'],
  ['log-collector', 'platform', 0.5, 'read-only-root-filesystem privileged:justified'],
  ['monitoring-collector', 'platform', 0.5, 'privileged:justified'],
  ['certificate-distributor', 'platform', 0.3, 'secret-in-env'],
  ['registry-mirror', 'platform', 0.3, 'image-digest image-signature'],
  ['backup-driver', 'platform', 0.2, 'resource-limits run-as-non-root'],
  ['network-plugin', 'platform', 0.2, 'privileged:justified host-namespaces:justified run-as-non-root:justified'],
  ['node-agent', 'platform', 0.1, 'privileged:justified run-as-non-root:justified owner-label'],
];
const OUTSIDE_PIPELINE = ['backup-driver', 'network-plugin', 'node-agent'];

const policy = await policyOf({
  mode: 'audit',
  exceptions: [{ rules: ['privileged'], namespace: 'shop', name: 'web', reason: 'Loads a driver' }],
  rules: { 'image-signature': { signers: [{ images: ['*'], issuer: 'https://issuer.example', subject: 'ci' }] } },
});

function planModel(isKept = () => true) {
  const objects = {};
  const workloads = MODEL.map(([name, team, deploysPerWeek, written]) => {
    const marks = written
      .split(' ')
      .filter((text) => text && isKept(text))
      .map((text) => text.split(':'));
    objects[`${team}/Deployment/${name}`] = {
      findings: Object.fromEntries(marks.map(([rule, mark = 'defect']) => [rule, { mark }])),
    };
    return {
      name,
      team,
      deploysPerWeek,
      fromPipeline: !OUTSIDE_PIPELINE.includes(name),
      findings: marks.map(([rule]) => rule),
    };
  });
  return planRollout(policy, surveyOf(workloads), { version: 1, objects });
}

describe('the worked rollout', () => {
  it('has the known totals', () => {
    expect(planModel()).toMatchObject({
      objects: 22,
      teams: 5,
      deploysPerWeek: 20.2,
      findings: { defect: 22, justified: 8, mismatch: 5, unreviewed: 0 },
      freeUntil: 6,
      pipeline: { objects: 19, defects: 19 },
      afterFixes: { rejected: 10, deploysPerWeek: 3.4, teams: 5 },
    });
  });

  it('has the known steps', () => {
    const steps = planModel().steps.map(({ rule, alone, soFar }) => [
      rule,
      alone.defects,
      alone.legitimate,
      soFar.defects,
      soFar.rejected,
      soFar.legitimate,
      soFar.legitimateTeams,
    ]);
    expect(steps).toEqual([
      ['read-only-root-filesystem', 5, 0, 5, 5, 0, 0],
      ['resource-limits', 4, 0, 9, 8, 0, 0],
      ['image-digest', 3, 0, 12, 11, 0, 0],
      ['secret-in-env', 3, 0, 15, 13, 0, 0],
      ['image-signature', 2, 0, 17, 13, 0, 0],
      ['owner-label', 2, 0, 19, 15, 0, 0],
      ['run-as-non-root', 3, 2, 22, 17, 1, 1],
      ['privileged', 0, 4, 22, 18, 2, 1],
      ['host-namespaces', 0, 2, 22, 19, 3, 1],
      ['health-probe', 0, 5, 22, 21, 5, 3],
    ]);
  });

  it('has the known cost under each form of exception', () => {
    expect(planModel().exceptions).toMatchObject([
      {
        rows: 0,
        cells: 0,
        defects: 22,
        rejected: 21,
        legitimate: 5,
        deploysPerWeek: 18.2,
        legitimateDeploysPerWeek: 1.9,
      },
      { rows: 13, cells: 13, defects: 22, rejected: 16, legitimate: 0, deploysPerWeek: 16.3, hiddenDefects: [] },
      {
        rows: 7,
        cells: 38,
        defects: 21,
        rejected: 16,
        legitimate: 0,
        deploysPerWeek: 16.3,
        hiddenDefects: ['platform/Deployment/backup-driver: run-as-non-root'],
      },
    ]);
  });

  it('has the known figures when Jobs need no probe', () => {
    expect(planModel((finding) => !finding.endsWith('mismatch'))).toMatchObject({
      exceptions: [{ rejected: 19, legitimate: 3, deploysPerWeek: 17.5 }, { rows: 8 }, { rows: 3, cells: 24 }],
      afterFixes: { deploysPerWeek: 1.8, teams: 1 },
    });
  });
});

const planOf = (findings, review = NO_REVIEW) => planRollout(policy, surveyOf([{ name: 'web', findings }]), review);

it('an object counts once for a rule, and as a defect until it is reviewed', () => {
  expect(planOf(['privileged', { rule: 'privileged', container: 'other' }])).toMatchObject({
    unknownDeployRates: 1,
    steps: [{ rule: 'privileged', alone: { defects: 1, unreviewed: 1, rejected: 1, legitimate: 0 } }],
  });
});

it("the review file's figures come before the cluster's", () => {
  const objects = { 'shop/Deployment/web': { deploysPerWeek: 3, pipeline: false } };
  expect(planOf(['privileged'], { version: 1, objects })).toMatchObject({
    deploysPerWeek: 3,
    pipeline: { objects: 0, defects: 0 },
  });
});

it('what is excepted or defaulted rejects nothing, and a rule that was not checked is not called clean', () => {
  const plan = planOf([
    { rule: 'privileged', outcome: 'excepted', exception: 0 },
    { rule: 'seccomp-profile', outcome: 'defaulted' },
    { rule: 'owner-label', outcome: 'unchecked' },
  ]);
  expect(plan.steps).toEqual([]);
  expect(plan.defaults).toEqual({ 'seccomp-profile': ['shop/Deployment/web'] });
  expect(Object.keys(plan.heldRules)).toEqual(['owner-label']);
  expect(plan.cleanRules).toContain('privileged');
  expect(plan.cleanRules).not.toContain('owner-label');
});

describe('chosen rules', () => {
  const survey = surveyOf([
    { name: 'web', findings: ['privileged', 'host-path'] },
    { name: 'db', findings: ['privileged'] },
  ]);
  const choose = (...rules) => planRollout(policy, survey, NO_REVIEW, { rules });

  it('are the first steps, once each, even one that rejects nothing', () => {
    const { steps, cleanRules } = choose('host-path', 'owner-label', 'host-path');
    expect(steps.map(({ step, rule, soFar }) => [step, rule, soFar.rejected])).toEqual([
      [1, 'host-path', 1],
      [2, 'owner-label', 1],
      [3, 'privileged', 2],
    ]);
    expect(cleanRules).not.toContain('owner-label');
  });

  it.each([
    ['privilegd', 'unknown-rule', 'there is no rule privilegd; did you mean privileged?'],
    ['allowed-registries', 'inactive-rule', 'the rule allowed-registries is off in this policy'],
  ])('do not include %s', (rule, code, message) => {
    expect(() => choose(rule)).toThrow(expect.objectContaining({ code, message: expect.stringContaining(message) }));
  });
});

it('step 0 has no rule that is enforced already, and none that judges requests', async () => {
  const rules = {
    privileged: 'enforce',
    'protected-objects': 'warn',
    'immutable-labels': { mode: 'warn', keys: ['team'] },
  };
  const findings = [{ rule: 'owner-label', outcome: 'unchecked', onRequest: true }];
  const { cleanRules, requestRules } = planRollout(
    await policyOf({ mode: 'warn', rules }),
    surveyOf([{ name: 'web', findings }]),
    NO_REVIEW,
  );
  expect(requestRules.toSorted()).toEqual(['immutable-labels', 'owner-label', 'protected-objects']);
  expect(['host-path', 'privileged', ...requestRules].filter((rule) => cleanRules.includes(rule))).toEqual([
    'host-path',
  ]);
});
