import { describe, expect, it } from 'vitest';
import { formatPage } from '@gatehouse/reports';
import { auditJson, auditPage } from '../src/audit-report.ts';
import { planJson, planPage } from '../src/plan-report.ts';
import { planRollout } from '../src/plan.ts';
import { NO_REVIEW } from '../src/review.ts';
import { policyOf, surveyOf } from './surveys.ts';

const row = (name, rest) => ({ namespace: 'shop', kind: 'Deployment', name, ...rest });
const policy = await policyOf({
  mode: 'audit',
  exceptions: [
    row('web', { covers: 'known', expires: '2999-06-30', findings: { app: ['health-probe'] } }),
    row('db', { covers: 'running', expires: '2999-01-31', rules: ['health-probe'], reason: 'Ran before' }),
    row('db', { rules: ['host-path'], reason: 'Keeps its data there' }),
    row('gone', { namespace: 'billing', rules: ['host-path'], reason: 'Kept its data there' }),
  ],
});
const open = (rule, rest) => ({ rule, reachesNode: false, ...rest });
const excepted = (rule, exception) => ({ rule, outcome: 'excepted', exception });
const survey = surveyOf([
  {
    name: 'web',
    findings: [
      open('read-only-root-filesystem'),
      excepted('health-probe', 0),
      { rule: 'seccomp-profile', outcome: 'defaulted' },
    ],
  },
  {
    name: 'db',
    findings: [
      excepted('health-probe', 1),
      excepted('host-path', 2),
      open('run-as-non-root', { outcome: 'deny', mode: 'enforce', note: 'its exception expired on 2020-01-01' }),
      open('secret-in-env', { outcome: 'warn', mode: 'enforce' }),
    ],
  },
  { name: 'ledger', team: 'billing', findings: [open('read-only-root-filesystem'), open('privileged')] },
  { name: 'tidy', team: 'clean', findings: [] },
]);
const marks = (findings) => ({ version: 1, objects: { 'billing/Deployment/ledger': { findings } } });
const plan = planRollout(policy, survey, marks({ privileged: { mark: 'justified' } }));
const pages = {
  plan: (options) => planPage(plan, survey, 'policy', options),
  audit: (options) => auditPage(policy, survey, 'policy', options),
};
const json = {
  plan: (options) => JSON.parse(JSON.stringify(planJson(plan, survey, 'policy', options))),
  audit: (options) => JSON.parse(JSON.stringify(auditJson(policy, survey, 'policy', options))),
};

describe('the plan', () => {
  it("names each step's severity and objects", () => {
    expect(json.plan().steps.find(({ rule }) => rule === 'privileged')).toMatchObject({
      severity: 'critical',
      workloads: [{ object: 'billing/Deployment/ledger', team: 'billing', mark: 'justified' }],
    });
    expect(formatPage(pages.plan(), 'text')).toContain(
      'Step 1, read-only-root-filesystem (medium): 2 objects\n  - shop/Deployment/web (shop, unreviewed)\n  - billing/Deployment/ledger (billing, unreviewed)',
    );
  });

  it('shows a justified finding that an unreviewed one hides from the legitimate rejections', () => {
    expect(plan).toMatchObject({
      freeUntil: 4,
      hiddenNeeds: [
        { object: 'billing/Deployment/ledger', rule: 'privileged', step: 4, hiddenBy: ['read-only-root-filesystem'] },
      ],
    });
    expect(formatPage(pages.plan(), 'text')).toMatch(
      /no legitimate rejection so far \(4 findings still to review\), but those steps need an exception for 1 object[^]*== Hidden needs[^]*4 +privileged +billing\/Deployment\/ledger +justified +read-only/,
    );
    const both = marks({ privileged: { mark: 'justified' }, 'read-only-root-filesystem': { mark: 'mismatch' } });
    expect(planRollout(policy, survey, both).hiddenNeeds).toEqual([]);
  });

  it('tells a team which step is its deadline, and what needs an exception instead', () => {
    expect(formatPage(pages.plan({ team: 'billing' }), 'text')).toMatch(
      /== Fix before step 1\n[^=]*read-only-root-filesystem[^=]*== Ask for an exception\n[^=]*privileged +critical/,
    );
  });
});

describe.each(['plan', 'audit'])("a team's %s", (command) => {
  it('lists what to fix, the most urgent first, without what is excepted for good or defaulted', () => {
    expect(
      json[command]({ team: 'shop' }).todo.map(({ due, date, object, rule }) => [date ?? due, object, rule]),
    ).toEqual([
      ['now', 'shop/Deployment/db', 'run-as-non-root'],
      ['2999-01-31', 'shop/Deployment/db', 'health-probe'],
      ['2999-06-30', 'shop/Deployment/web', 'health-probe'],
      ['enforcement', 'shop/Deployment/web', 'read-only-root-filesystem'],
      ['warning', 'shop/Deployment/db', 'secret-in-env'],
    ]);
  });

  it.each(['text', 'markdown', 'html'])(
    "in %s has dates, notes and the row to ask for, and no other team's objects",
    (format) => {
      const output = formatPage(pages[command]({ team: 'shop' }), format);
      for (const part of [
        'Fix now',
        'Fix by 2999-06-30',
        'expired on 2020-01-01',
        'its next release must already comply',
      ])
        expect(output).toContain(part);
      expect(output).toContain('name: web, covers: known, findings: {app: [read-only-root-filesystem]}');
      expect(output).not.toContain('billing');
    },
  );

  it('says so if there is nothing to do', () => {
    expect(formatPage(pages[command]({ team: 'clean' }), 'text')).toContain(
      'Nothing was found that this team has to fix.',
    );
  });

  it('is refused if the team is unknown', () => {
    const error = { code: 'unknown-team', message: 'no object belongs to the team shpo; did you mean shop?' };
    for (const report of [pages, json])
      expect(() => report[command]({ team: 'shpo' })).toThrow(expect.objectContaining(error));
  });
});

it("a team's audit has the exceptions in its namespace that cover nothing", () => {
  expect(json.audit({ team: 'billing' }).exceptions).toMatchObject([{ index: 3, status: ['unused'] }]);
});

it('no row is offered for a failed look-up, or for a finding of the gate itself', () => {
  const findings = [open('image-digest', { failure: { code: 'timeout', cause: 'slow' } }), { rule: 'too-large' }];
  expect(auditJson(policy, surveyOf([{ name: 'web', findings }]), 'policy').rowsToAskFor).toEqual([]);
});

it('JSON has the keys of release 0.1.0', () => {
  const shared = ['errors', 'exceptions', 'findings', 'networkPlugins', 'operators', 'teams', 'unreadableRegistries'];
  const ofPlan =
    'policy objects deploysPerWeek unknownDeployRates cleanRules steps freeUntil afterFixes pipeline defaults heldRules';
  expect(Object.keys(json.audit())).toEqual(expect.arrayContaining([...shared, 'summary']));
  expect(Object.keys(json.plan())).toEqual(expect.arrayContaining([...shared, ...ofPlan.split(' ')]));
});

it("with thousands of objects and exceptions, text stays short, and Markdown and a team's list lose nothing", async () => {
  const names = Array.from({ length: 2000 }, (_, n) => `app-${n}`);
  const known = (name, n) =>
    row(name, {
      covers: 'known',
      expires: n === 1500 ? '2020-01-01' : '2999-06-30',
      findings: { app: ['health-probe'] },
    });
  const large = await policyOf({ mode: 'audit', exceptions: names.map(known) });
  const many = surveyOf(
    names.map((name, n) => ({ name, findings: [open('privileged'), excepted('health-probe', n)] })),
  );
  const audit = auditPage(large, many, 'policy');
  for (const page of [audit, planPage(planRollout(large, many, NO_REVIEW), many, 'policy')]) {
    expect(formatPage(page, 'text').split('\n').length).toBeLessThan(100);
    expect(new Set(formatPage(page, 'markdown').match(/Deployment\/app-\d+/g)).size).toBe(2000);
  }
  expect(formatPage(audit, 'text')).toContain('... and 3980 more (--team shop shows all)');
  expect(formatPage(audit, 'text')).toMatch(
    /2000 exceptions: 1 expired, 1999 in use\.\n\nStill to expire: 1999 in 2999-06\.\n\n.*\n +shop\/Deployment\/app-1500 /,
  );
  expect(formatPage(auditPage(large, many, 'policy', { team: 'shop' }), 'text').match(/spec is wrong/g)).toHaveLength(
    4000,
  );
});

it('the row to ask for a series has no name, and has every image that was seen', () => {
  const [first, repeat] = ['a', 'b'].map((name) => open('health-probe', { image: `registry.example/${name}:1` }));
  const series = surveyOf([
    {
      name: 'build-x7k2p',
      inSeries: true,
      findings: [first],
      repeats: [{ ...repeat, container: 'app', outcome: 'audit' }],
    },
  ]);
  const [{ row }] = auditJson(policy, series, 'policy').rowsToAskFor;
  expect(row).toContain('images: {app: [registry.example/a, registry.example/b]}');
  expect(row).not.toContain('build-x7k2p');
});

it('once all is known, the plan says what is left and the first date, and promises no link', () => {
  const known = surveyOf(['web', 'db'].map((name, row) => ({ name, findings: [excepted('health-probe', row)] })));
  const html = formatPage(planPage(planRollout(policy, known, NO_REVIEW), known, 'policy'), 'html');
  expect(html).toContain('Left to fix: 2 known findings on 2 objects, the first by 2999-01-31.');
  expect(html).not.toMatch(/0 findings|exception to ask for/);
});
