import { cpSync, existsSync, mkdirSync, realpathSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, relative, resolve } from 'node:path';
import { isMapping, valueAt } from '@gatehouse/kube';
import { BuildError, type Build } from './build.ts';
import { settingsFrom } from './flux.ts';
import { partsOf, type Kustomization } from './kustomizations.ts';
import { inScratchFolder, runTool } from './run-tool.ts';
import type { SourceFiles } from './source-files.ts';
import { traceResource } from './trace-resource.ts';

export interface KustomizeOptions {
  online?: boolean;
  /** Builds as if these files, by their real paths, had this content. */
  changes?: ReadonlyMap<string, Buffer>;
}

/** Copies what a build reads to the same paths below `top`, so that the user's own files stay as they are. */
function copyTo(top: string, parts: readonly Kustomization[], changes: KustomizeOptions['changes']): void {
  const copyOf = (path: string): string => join(top, path.slice(parse(path).root.length));
  const paths = new Set(parts.flatMap((part) => part.paths));
  for (const chart of parts.flatMap(({ charts }) => charts ?? []))
    cpSync(chart, copyOf(chart), { recursive: true, dereference: true });
  for (const file of new Set(parts.flatMap(({ files }) => files))) {
    mkdirSync(dirname(copyOf(file)), { recursive: true });
    if (changes?.has(file)) writeFileSync(copyOf(file), changes.get(file)!);
    else cpSync(file, copyOf(file));
  }
  for (const path of [...paths].sort()) {
    if (existsSync(copyOf(path))) continue;
    mkdirSync(dirname(copyOf(path)), { recursive: true });
    symlinkSync(copyOf(realpathSync(path)), copyOf(path), statSync(path).isDirectory() ? 'junction' : 'file');
  }
}

let hasKustomize = true;

async function kustomize(args: readonly string[], online: boolean | undefined): Promise<string> {
  const isMissing = (error: unknown): boolean => error instanceof BuildError && error.code === 'tool-missing';
  try {
    if (hasKustomize) return await runTool('kustomize', ['build', ...args], online);
  } catch (error) {
    if (!isMissing(error)) throw error;
    hasKustomize = false;
  }
  return runTool('kubectl', ['kustomize', ...args], online).catch((cause: unknown) => {
    if (!isMissing(cause)) throw cause;
    throw new BuildError('tool-missing', 'neither kustomize nor kubectl is on the PATH', { cause });
  });
}

/** Kustomize's own message about a file that is not YAML, or not an object, has neither its line nor, often, its name. */
function explain(error: unknown, parts: readonly Kustomization[], sources: SourceFiles): unknown {
  if (!(error instanceof BuildError) || error.code !== 'build-failed') return error;
  const files = parts.flatMap(({ resources, patches }) => [
    ...resources,
    ...patches.flatMap(({ file, inline }) => (inline ? [] : file)),
  ]);
  for (const file of files) {
    const place = sources.problemIn(file);
    if (place) return new BuildError('build-failed', place.problem, { place, cause: error });
    for (const document of sources.documents(file)) {
      const { value } = document;
      const missing = [['kind'], ['metadata', 'name']].find((field) => !valueAt(value, field));
      if (!missing || !isMapping(value) || 'items' in value) continue;
      const place = { file, ...document.locate(missing) };
      return new BuildError('build-failed', `${missing.join('.')} is not set`, { place, cause: error });
    }
  }
  return error;
}

/** Builds with the user's kustomize or kubectl, through an overlay that asks it where each object comes from. */
export async function buildKustomization(
  root: Kustomization,
  sources: SourceFiles,
  { online, changes }: KustomizeOptions,
): Promise<Build> {
  const parts = partsOf(root);
  const obstacle = parts.flatMap(({ obstacles }) => obstacles).find(({ code }) => !online || code !== 'needs-download');
  if (obstacle) throw obstacle;
  const rendersCharts = parts.some(({ charts }) => charts);
  return inScratchFolder(async (scratch) => {
    // Kustomize saves the charts that it pulls beside the kustomization.
    const copy = changes || rendersCharts ? join(scratch, 'copy') : undefined;
    if (copy) copyTo(copy, parts, changes);
    const top = parse(root.folder).root;
    const base = join(copy ?? top, root.folder.slice(top.length));
    const overlay = join(scratch, 'overlay');
    const settings = settingsFrom(overlay, base, root);
    mkdirSync(overlay);
    writeFileSync(
      join(overlay, 'kustomization.yaml'),
      JSON.stringify({ ...settings, buildMetadata: ['originAnnotations'] }),
    );
    // Flux lets a kustomization read files outside its folder, and so may any pipeline.
    const flags = ['--load-restrictor=LoadRestrictionsNone', ...(rendersCharts ? ['--enable-helm'] : [])];
    const text = await kustomize([overlay, ...flags], online).catch((error: unknown) => {
      throw explain(error, parts, sources);
    });
    const originAt = (path: string): string => {
      const file = resolve(top, relative(copy ?? top, resolve(overlay, path)));
      return existsSync(file) ? realpathSync(file) : file;
    };
    return {
      file: root.file,
      text,
      substitutesLater: root.flux?.substitutes,
      trace: ({ object }) => traceResource(object, root, sources, originAt),
    };
  });
}
