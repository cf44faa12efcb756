// Small kustomizations and charts, as files by their paths.
import { toYaml } from '@gatehouse/manifests';
import { workload, type Shape } from './objects.ts';

export function deployment(shape?: Shape): string {
  return toYaml(workload('Deployment', shape));
}

/** A strategic merge patch of the Deployment `web`. */
export function patch(spec: object): string {
  const metadata = { name: 'web', namespace: 'shop' };
  return toYaml({ apiVersion: 'apps/v1', kind: 'Deployment', metadata, spec: { template: { spec } } });
}

/** A base with one Deployment, and for each entry of `patches` an overlay of that name. */
export function overlays(base: Shape, patches: Record<string, object | undefined>): Record<string, string> {
  const files: Record<string, string> = {
    'base/kustomization.yaml': 'resources: [web.yaml]\n',
    'base/web.yaml': deployment(base),
  };
  for (const [name, spec] of Object.entries(patches)) {
    files[`${name}/kustomization.yaml`] = `resources: [../base]\n${spec ? 'patches:\n  - path: patch.yaml\n' : ''}`;
    if (spec) files[`${name}/patch.yaml`] = patch(spec);
  }
  return files;
}

/** A chart whose Deployment is privileged if its values say so. */
export function chart(folder: string, name: string, more = ''): Record<string, string> {
  const template = deployment({
    container: { securityContext: { privileged: 'PRIVILEGED', runAsUser: 1000, readOnlyRootFilesystem: true } },
  })
    .replace('PRIVILEGED', '{{ .Values.privileged }}')
    .replace('name: web', 'name: {{ .Chart.Name }}');
  return {
    [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`,
    [`${folder}/values.yaml`]: 'privileged: false\n',
    [`${folder}/templates/web.yaml`]: `{{- /* Helm drops this line. */ -}}\n\n\n${template}`,
  };
}

/** `file:line` of the first line of a file that has `text`. */
export function placeOf(files: Record<string, string>, file: string, text: string): string {
  const index = files[file]!.split('\n').findIndex((line) => line.includes(text));
  if (index < 0) throw new Error(`${file} has no line with ${text}`);
  return `${file}:${index + 1}`;
}
