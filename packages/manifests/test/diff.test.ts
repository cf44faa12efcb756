import { expect, it } from 'vitest';
import { formatDiff } from '../src/index.ts';

const TEXT = 'a: 1\npassword: hunter2\nc: 3\n';
const splice = (start, end, text) => ({ start, end, text });

it.each([
  [
    'a changed line, with no neighbour that could hold a credential',
    TEXT,
    [splice(26, 27, '4')],
    '@@ -3,1 +3,1 @@\n-c: 3\n+c: 4\n',
  ],
  ['an added line, without the line before it', TEXT, [splice(22, 22, '\nb: 2')], '@@ -2,0 +3,1 @@\n+b: 2\n'],
  ['two changes to one line as one', TEXT, [splice(0, 1, 'z'), splice(3, 4, '9')], '@@ -1,1 +1,1 @@\n-a: 1\n+z: 9\n'],
  [
    'later lines at their new numbers',
    TEXT,
    [splice(26, 27, '4'), splice(4, 4, '\nb: 2')],
    '@@ -1,0 +2,1 @@\n+b: 2\n@@ -3,1 +4,1 @@\n-c: 3\n+c: 4\n',
  ],
  [
    'a last line with no newline',
    'a: 1',
    [splice(3, 4, '2')],
    '@@ -1,1 +1,1 @@\n-a: 1\n\\ No newline at end of file\n+a: 2\n\\ No newline at end of file\n',
  ],
])('shows %s', (_, text, splices, hunks) => {
  expect(formatDiff('pod.yaml', text, splices)).toBe(`--- pod.yaml\n+++ pod.yaml\n${hunks}`);
});
