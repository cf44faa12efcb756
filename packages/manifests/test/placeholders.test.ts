import { expect, it } from 'vitest';
import { placeholderIn, readDocuments } from '../src/index.ts';

it.each([
  ['a: 1\nb: {{name}}', '{{name}}', 2],
  ['a: "{{ quoted }}"\nb: {{ name }}\nc: "{{ later }}"', '{{ name }}', 2],
  ['a: |\n  {{ text }}\nb: {{ name }}', '{{ name }}', 3],
  ['a: 1\n{{- if .Values.b }}\nb: 1\n{{- end }}', '{{- if .Values.b }}', 2],
  ['a: 1\n{% if b == "hunter2" %}\nb: 1\n{% endif %}', '{%...%}', 2],
  ['a: 1\nb: {name: ${NAME}}', '${NAME}', 2],
])('a placeholder that breaks the YAML is named at its line: %j', (text, placeholder, line) => {
  expect([...readDocuments(text)]).toMatchObject([
    { problem: expect.stringContaining(`placeholder ${placeholder} is`), line },
  ]);
});

it('another fault is not blamed on a placeholder', () => {
  expect([...readDocuments('a: ${NAME}\nb:\n\tc: 1')]).toMatchObject([
    { problem: expect.stringContaining('tab'), line: 3 },
  ]);
});

it.each([
  ['app:$TAG', '$TAG'],
  ['$(REGISTRY)/app', '$(REGISTRY)'],
  ['<your-image>', '<your-image>'],
  ['app:${{ github.sha }}', '${{ github.sha }}'],
  ['${PASSWORD:-hunter2}', '${PASSWORD...}'],
  ['${PASSWORD-hunter2}', '${PASSWORD...}'],
  ['app:#{Build.Id}#', '#{Build.Id}#'],
  ['__IMAGE__', '__IMAGE__'],
  ['app:__tag__', '__tag__'],
  ['shop__web__app:1', undefined],
  ['app:1', undefined],
])('%s has the placeholder %s', (value, placeholder) => {
  expect(placeholderIn(value)).toBe(placeholder && `the unfilled placeholder ${placeholder}`);
});
