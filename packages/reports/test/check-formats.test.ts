import { describe, expect, it } from 'vitest';
import { formatCheck } from '../src/index.ts';

const finding = (outcome, changes) => ({
  rule: `${outcome}-rule`,
  outcome,
  mode: 'enforce',
  team: 'shop',
  kind: 'Pod',
  namespace: 'shop',
  name: 'web',
  container: 'app',
  field: ['spec', 'a'],
  path: 'spec.a',
  message: 'spec.a is true',
  fix: 'remove it',
  file: 'web.yaml',
  line: 3,
  column: 5,
  ...changes,
});
const resultOf = (findings, errors = []) => ({
  policy: 'gatehouse.yaml',
  version: '1.2.3',
  rules: [{ id: 'deny-rule', summary: 'Summary.', why: 'Why.' }],
  objects: [
    { file: findings[0].file, title: 'Pod shop/web', findings },
    { file: 'db.yaml', title: 'Pod shop/db', findings: [] },
  ],
  errors,
  notChecked: [],
  files: 3,
  kustomizations: 0,
  charts: 0,
  skippedFiles: 0,
  skippedObjects: 0,
});
const mixed = resultOf(
  ['deny', 'warn', 'audit', 'excepted', 'defaulted', 'unchecked'].map((outcome) => finding(outcome)),
  [{ file: 'bad.yaml', message: 'is not YAML' }],
);
const format = (result, name, options) => formatCheck(result, name, { colour: false, ...options });

it('text lists what needs action, and counts the rest', () => {
  const text = format(mixed, 'text');
  expect(text).toContain('web.yaml:3:5: deny [deny-rule] container app: spec.a is true; remove it\n');
  expect(text).toContain('bad.yaml: error: is not YAML\n');
  expect(text).toContain(
    'Checked 2 objects in 3 files: 1 deny, 1 warn, 1 audit, 1 excepted, 1 defaulted, 1 unchecked, 1 error.',
  );
  expect(text).toMatch(/Not checked.*unchecked-rule \(1\)/);
  expect(text).not.toContain('excepted-rule');
  expect(format(mixed, 'text', { verbose: true })).toContain('excepted [excepted-rule]');
});

it('text has colour only when asked', () => {
  expect(format(mixed, 'text')).not.toContain('\x1b');
  expect(format(mixed, 'text', { colour: true })).toContain('\x1b[31mdeny');
});

it('JSON has every finding, with the promised fields and no internal one', () => {
  const { findings, errors, summary } = JSON.parse(format(mixed, 'json'));
  expect(findings).toHaveLength(6);
  expect(findings[0]).toEqual(finding('deny', { build: null, mode: undefined, field: undefined }));
  expect(errors).toEqual(mixed.errors);
  expect(summary).toMatchObject({ objects: 2, files: 3, errors: 1, deny: 1, unchecked: 1 });
});

it('SARIF gives each outcome its level, and an unreadable file fails the run', () => {
  const [{ tool, results, invocations }] = JSON.parse(format(mixed, 'sarif')).runs;
  expect(results.map(({ ruleId, level }) => [ruleId, level])).toEqual([
    ['deny-rule', 'error'],
    ['warn-rule', 'warning'],
    ['audit-rule', 'note'],
  ]);
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'web.yaml' },
    region: { startLine: 3, startColumn: 5 },
  });
  expect(tool.driver).toMatchObject({ version: '1.2.3', rules: [{ id: 'deny-rule' }] });
  expect(invocations[0].executionSuccessful).toBe(false);
});

it('JUnit fails only an object that is denied', () => {
  const xml = format(mixed, 'junit');
  expect(xml).toContain('tests="3" failures="1" errors="1"');
  expect(xml).toContain('<failure message="deny-rule">web.yaml:3:5: deny');
  expect(format(resultOf([finding('warn')]), 'junit')).toMatch(/failures="0"[^]*<system-out>web.yaml:3:5: warn/);
});

it('GitHub gets one annotation for each finding that needs action, and for each error', () => {
  const lines = format(mixed, 'github').trimEnd().split('\n');
  expect(lines.map((line) => line.split(' ')[0])).toEqual(['::error', '::warning', '::notice', '::error']);
  expect(lines[0]).toBe(
    '::error file=web.yaml,line=3,col=5,title=Pod shop/web::[deny-rule] container app: spec.a is true; remove it',
  );
});

describe("a user's text stays text", () => {
  const message = '<b>&"{0}[a] 5%0A\n::error::x\x1b[2J';
  const awkward = resultOf([finding('deny', { message, file: 'a,b: "c".yaml' })]);

  it('in a terminal', () => expect(format(awkward, 'text')).toContain('5%0A ::error::x [2J; remove it'));
  it('in JSON', () => expect(JSON.parse(format(awkward, 'json')).findings[0].message).toBe(message));

  it('in a GitHub annotation', () => {
    expect(format(awkward, 'github')).toMatch(/^::error file=a%2Cb%3A "c".yaml,line=3.* 5%250A ::error::x.*\n$/);
  });

  it('in XML', () => {
    const xml = format(awkward, 'junit');
    expect(xml).toContain('file="a,b: &#34;c&#34;.yaml"');
    expect(xml).toContain('&#60;b&#62;&#38;&#34;');
    expect(xml).not.toContain('\x1b');
  });

  it('in SARIF', () => {
    const [result] = JSON.parse(format(awkward, 'sarif')).runs[0].results;
    expect(result.message.text).toContain('{{0}}\\[a\\]');
    expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('a%2Cb%3A%20%22c%22.yaml');
  });
});
