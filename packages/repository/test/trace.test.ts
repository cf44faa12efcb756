import { realpathSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../../../test/harness/temporary-folder.ts';
import { Kustomizations } from '../src/kustomizations.ts';
import { traceResource } from '../src/trace-resource.ts';
import { positionInTemplate } from '../src/trace-template.ts';

const HEAD = 'apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n';
const FILES = {
  'kustomization.yaml':
    'namePrefix: a-\nresources: [pods.yaml]\npatches:\n  - path: patch.yaml\n  - {path: json.yaml, target: {name: w.*}}',
  'pods.yaml': `${HEAD}  hostPID: true\n  containers:\n    - name: app\n      tty: false\n      resources: {}\n---\n${HEAD.replace('web', 'we')}`,
  'patch.yaml': `${HEAD}  containers:\n    - name: proxy\n    - name: app\n      tty: true\n      resources: null`,
  'json.yaml': '- op: add\n  path: /spec/containers/-\n  value:\n    name: last\n    stdin: true',
};
const BUILT = {
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'a-web', annotations: { 'config.kubernetes.io/origin': 'path: pods.yaml\n' } },
  spec: { hostPID: true, containers: [{ name: 'proxy' }, { name: 'app', tty: true }, { name: 'last', stdin: true }] },
};

it.each([
  [['hostPID'], 'pods.yaml:5'],
  [['containers', 0, 'readinessProbe'], 'patch.yaml:6'],
  [['containers', 1, 'readinessProbe'], 'pods.yaml:7'],
  [['containers', 1, 'tty'], 'patch.yaml:8'],
  [['containers', 1, 'resources', 'limits'], 'patch.yaml:9'],
  [['containers', 2, 'stdin'], 'json.yaml:5'],
])('in a build, spec %j leads to %s', (field, place) => {
  const top = realpathSync(folderWith(FILES));
  const all = new Kustomizations();
  const { object, locate } = traceResource(BUILT, all.in(top), all.sources, (path) => join(top, path));
  const { file, line } = locate(['spec', ...field]);
  expect([`${relative(top, file)}:${line}`, object.metadata]).toEqual([place, { name: 'a-web' }]);
});

const TEMPLATE = `kind: Service
spec:
  hostPID: false
---
kind: Pod
spec:
  {{- if .Values.host }}
  hostPID: true
  {{- end }}
  containers:
  {{- include "more" . | nindent 2 }}
  - name: {{ .Chart.Name }}
    securityContext:
      {{- toYaml .Values.securityContext | nindent 6 }}
  - image: a
    name: proxy
    securityContext:
      privileged: true`;

it.each([
  [['hostPID'], 8],
  [['containers', 0, 'securityContext', 'privileged'], 13],
  [['containers', 1, 'securityContext', 'privileged'], 18],
  [['containers', 1, 'resources'], 15],
  [['volumes', 0], 6],
])('in a template, spec %j is at line %i', (field, line) => {
  const object = { kind: 'Pod', spec: { containers: [{ name: 'shop' }, { name: 'proxy' }] } };
  expect(positionInTemplate(TEMPLATE, object, ['spec', ...field]).line).toBe(line);
});

it.each([
  ['shop-web', 4],
  ['shop-web-cron', 9],
  ['other', 14],
])('of several objects of one kind in a template, %s is at line %i', (name, line) => {
  const template = ['{{ .Release.Name }}-web', '{{ .Release.Name }}-web-cron', 'other']
    .map((written) => `kind: Pod\nmetadata:\n  name: ${written}\nspec:\n`)
    .join('---\n');
  expect(positionInTemplate(template, { kind: 'Pod', metadata: { name } }, ['spec']).line).toBe(line);
});
