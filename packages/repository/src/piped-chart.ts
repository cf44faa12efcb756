import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { groupBy } from '@gatehouse/kube';
import { listFiles, type Manifest } from '@gatehouse/manifests';
import type { Traced } from './build.ts';
import { chartField } from './chart.ts';
import { CHART_NAME } from './layout.ts';
import { SourceFiles } from './source-files.ts';
import { templateNamedIn, traceTemplate } from './trace-template.ts';

/**
 * Traces the output of `helm template` by its `# Source:` lines. They start with the chart's name, not its folder's,
 * so the chart is looked for below the working folder. If it is not there, the line's own path is the best there is.
 */
export function pipedChartTracer(): (manifest: Manifest) => Traced | undefined {
  const sources = new SourceFiles();
  const folders = listFiles(['.']).flatMap(({ realPath }) =>
    basename(realPath) === CHART_NAME ? dirname(realPath) : [],
  );
  const byName = groupBy(
    folders.sort((a, b) => a.length - b.length),
    (folder) => String(chartField(folder, 'name', sources)),
  );
  return (manifest) => {
    const template = templateNamedIn(manifest);
    if (!template) return undefined;
    const [name, ...steps] = template.split('/');
    const folder = byName.get(name!)?.find((chart) => steps[0] === 'charts' || existsSync(join(chart, ...steps)));
    if (folder) return traceTemplate(manifest, folder, sources);
    const file = resolve(template);
    return { object: manifest.object, origin: file, locate: () => ({ file, line: 1, column: 1 }) };
  };
}
