import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { basename, join, relative, resolve, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { valueAt } from '@gatehouse/kube';
import { BuildError, type Build } from './build.ts';
import { CHART_NAME } from './layout.ts';
import { inScratchFolder, runTool } from './run-tool.ts';
import type { SourceFiles } from './source-files.ts';
import { traceTemplate } from './trace-template.ts';

const MAX_RELEASE_NAME = 53;
const MAX_NESTING = 10;
const MAX_CHART_BYTES = 256 * 1024 * 1024;

export interface ChartOptions {
  namespace: string;
  values?: readonly string[];
  online?: boolean;
}

interface Dependency {
  name: string;
  version?: string;
  repository?: string;
}

export function chartField(folder: string, key: string, sources: SourceFiles): unknown {
  return valueAt(sources.documents(join(folder, CHART_NAME))[0]?.value, [key]);
}

/** Whether a file is part of the chart in this folder, and not a manifest that happens to be kept beside it. */
export function isPartOfChart(folder: string, file: string): boolean {
  const [first, ...rest] = relative(folder, file).split(sep);
  return rest.length > 0 ? /^(templates|charts|crds)$/.test(first!) : /^(Chart|requirements|values)\b/.test(first!);
}

/** The values files at the top of a chart that Helm reads only when it is told to, such as `values-prod.yaml`. */
export function extraValuesFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^values\b.+\.ya?ml$/.test(name))
    .map((name) => join(folder, name));
}

/** Empty for a damaged archive, which Helm then reports by its name. */
function unpacked(archive: string): Buffer {
  try {
    return gunzipSync(readFileSync(archive), { maxOutputLength: MAX_CHART_BYTES });
  } catch {
    return Buffer.alloc(0);
  }
}

/** Whether a values schema of the chart or of a subchart, packed or not, refers to a URL, which Helm would download. */
export function needsRemoteSchema(folder: string): boolean {
  const charts = join(folder, 'charts');
  const schema = join(folder, 'values.schema.json');
  const refersToUrl = (bytes: Buffer): boolean => /"\$(ref|dynamicRef)"\s*:\s*"http/i.test(bytes.toString('latin1'));
  if (existsSync(schema) && refersToUrl(readFileSync(schema))) return true;
  return (existsSync(charts) ? readdirSync(charts) : []).some((entry) =>
    entry.endsWith('.tgz') ? refersToUrl(unpacked(join(charts, entry))) : needsRemoteSchema(join(charts, entry)),
  );
}

function missingDependencies(folder: string, sources: SourceFiles): Dependency[] {
  const listed =
    chartField(folder, 'dependencies', sources) ??
    valueAt(sources.documents(join(folder, 'requirements.yaml'))[0]?.value, ['dependencies']);
  const charts = join(folder, 'charts');
  const present = (existsSync(charts) ? readdirSync(charts) : []).map((entry) =>
    entry.endsWith('.tgz') ? entry.replace(/-v?\d+\.\d+.*/, '') : chartField(join(charts, entry), 'name', sources),
  );
  const missing = (Array.isArray(listed) ? (listed as (Dependency | null)[]) : []).filter(
    (dependency): dependency is Dependency =>
      typeof dependency?.repository === 'string' && !present.includes(dependency.name),
  );
  return [...new Map(missing.map((dependency) => [dependency.name, dependency])).values()];
}

function pullArguments({ name, version, repository = '' }: Dependency): string[] {
  const flags = version ? [`--version=${version}`] : [];
  if (repository.startsWith('http')) return [...flags, `--repo=${repository}`, '--', name];
  return [...flags, '--', `${repository.replace(/^(@|alias:)|\/$/g, '')}/${name}`];
}

/** Copies a chart and puts its dependencies in the copy, where `helm dependency build` would write to the user's folder. */
async function assemble(
  folder: string,
  copy: string,
  sources: SourceFiles,
  online: boolean | undefined,
  depth = 0,
): Promise<void> {
  if (depth > MAX_NESTING) throw new BuildError('build-failed', 'its dependencies form a circle');
  const missing = missingDependencies(folder, sources);
  const remote = missing.filter(({ repository }) => !repository!.startsWith('file://'));
  if (remote.length > 0 && !online) {
    const names = remote.map(({ name }) => name).join(', ');
    throw new BuildError('needs-download', `${names} would have to be downloaded (--online, or helm dependency build)`);
  }
  cpSync(folder, copy, { recursive: true, dereference: true, filter: (path) => basename(path) !== '.git' });
  const charts = join(copy, 'charts');
  mkdirSync(charts, { recursive: true });
  for (const [index, dependency] of missing.entries()) {
    if (remote.includes(dependency))
      await runTool('helm', ['pull', `--destination=${charts}`, ...pullArguments(dependency)], online);
    else {
      const local = realpathSync(resolve(folder, dependency.repository!.slice('file://'.length)));
      await assemble(local, join(charts, `dependency-${index}`), sources, online, depth + 1);
    }
  }
}

/** Renders with the user's helm, as a release that has the chart's name. */
export function renderChart(
  folder: string,
  sources: SourceFiles,
  { namespace, values = [], online }: ChartOptions,
): Promise<Build> {
  return inScratchFolder(async (scratch) => {
    const chart = missingDependencies(folder, sources).length > 0 ? join(scratch, 'chart') : folder;
    if (chart !== folder) await assemble(folder, chart, sources, online);
    const release = String(chartField(folder, 'name', sources))
      .toLowerCase()
      .slice(0, MAX_RELEASE_NAME)
      .match(/[a-z\d]+/g);
    const mayDownload = !online && needsRemoteSchema(chart);
    const args = [
      ...['template', release?.join('-') ?? 'release', chart, `--namespace=${namespace}`],
      // Helm installs whatever is in the folder `crds`, a workload too.
      '--include-crds',
      // Helm reads this flag as a line of CSV.
      ...values.map((file) => `--values="${resolve(file).replaceAll('"', '""')}"`),
      ...(mayDownload ? ['--skip-schema-validation'] : []),
    ];
    const text = await runTool('helm', args, online);
    return { file: join(folder, CHART_NAME), text, trace: (manifest) => traceTemplate(manifest, folder, sources) };
  });
}
