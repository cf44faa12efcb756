import { expect, it } from 'vitest';
import { describeUnknownTeams, NO_REVIEW, readReview, updateReview, verdictOf } from '../src/review.ts';
import { surveyOf } from './surveys.ts';

const TEXT = `version: 1
objects:
  # Agreed with the platform team.
  shop/Deployment/web:
    deploysPerWeek: 2
    findings:
      privileged: { mark: justified, reason: Loads a driver } # Until June.
  shop/Deployment/gone:
    findings:
      host-path: defect
`;
const read = (text) => readReview('review.yaml', text);
const entriesWith = (...findings) => surveyOf([{ name: 'web', findings }]).entries;

it('a new file lists each open finding as unreviewed', () => {
  const text = updateReview(
    'review.yaml',
    undefined,
    NO_REVIEW,
    entriesWith('privileged', { rule: 'host-path', outcome: 'excepted' }),
  );
  expect(read(text).objects).toEqual({ 'shop/Deployment/web': { findings: { privileged: { mark: 'unreviewed' } } } });
});

it('an update adds what is new, and keeps every mark and comment', () => {
  const text = updateReview('review.yaml', TEXT, read(TEXT), entriesWith('privileged', 'host-ports'));
  expect(text.replace('      host-ports: unreviewed\n', '')).toBe(TEXT);
  expect(read(text).objects['shop/Deployment/web'].findings['host-ports']).toEqual({ mark: 'unreviewed' });
  expect(updateReview('review.yaml', text, read(text), entriesWith('host-ports'))).toBe(text);
});

it('a mark belongs to one object and one rule', () => {
  const [web] = entriesWith();
  expect(verdictOf(read(TEXT), web, 'privileged')).toEqual({ mark: 'justified', reason: 'Loads a driver' });
  expect(verdictOf(read(TEXT), web, 'host-path')).toEqual({ mark: 'unreviewed' });
});

it.each([
  ['version: 1', 'version: 2', 1],
  ['deploysPerWeek: 2', 'deploysPerWeek: -2', 5],
  ['defect', 'fine', 10],
])('with "%s" changed to "%s", the error names line %i', (good, bad, line) => {
  expect(() => read(TEXT.replace(good, bad))).toThrow(`review.yaml:${line}:`);
});

it("marks in bulk go by rule, namespace and team; the last that fits wins, and an object's own wins over all", () => {
  const text = `${TEXT}marks:
  - { teams: [shop], mark: defect }
  - { rules: [host-*], namespaces: [sh*], mark: justified, reason: Agents }
  - { teams: [billing], mark: mismatch }
`;
  const entries = entriesWith('privileged', 'host-ports', 'health-probe');
  expect(entries[0].findings.map(({ rule }) => verdictOf(read(text), entries[0], rule))).toEqual([
    { mark: 'justified', reason: 'Loads a driver' },
    { mark: 'justified', reason: 'Agents' },
    { mark: 'defect' },
  ]);
  expect(updateReview('review.yaml', text, read(text), entries)).toBe(text);
  expect(() => readReview('review.yaml', text, ['privileged'])).toThrow(/review.yaml:13:.*unknown rule host-\*/);
  expect(() => read(`${TEXT}marks: [{ mark: justified }]`)).toThrow('needs rules, namespaces or teams');
});

it('a team in the marks that has no object is named', () => {
  expect(describeUnknownTeams(read(`${TEXT}marks: [{ teams: [sh*, shpo], mark: defect }]`), entriesWith())).toEqual([
    'marks[0].teams: no object belongs to the team shpo; did you mean shop?',
  ]);
});
