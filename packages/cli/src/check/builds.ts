import { BuildError, type Buildable } from '@gatehouse/repository';
import type { FileError } from '@gatehouse/reports';
import type { Source } from './source.ts';

export interface Builds {
  sources: Source[];
  /** Those that could not be built, and what to say of each. */
  failures: { buildable: Buildable; code: BuildError['code']; report: FileError }[];
}

/** Builds them all, as many at once as there are cores. `nameOf` gives the name in reports of a real path. */
export async function buildAll(
  buildables: readonly Buildable[],
  nameOf: (realPath: string) => string,
): Promise<Builds> {
  const results = await Promise.allSettled(buildables.map((buildable) => buildable.build()));
  const builds: Builds = { sources: [], failures: [] };
  for (const [index, result] of results.entries()) {
    const buildable = buildables[index]!;
    const name = nameOf(buildable.file);
    if (result.status === 'fulfilled') {
      const build = result.value;
      const file = { path: name, name, realPath: buildable.file, found: true, encoding: 'utf-8' as const };
      builds.sources.push({
        ...file,
        text: build.text,
        built: { buildable, build },
        trace: (manifest) => build.trace(manifest),
      });
      continue;
    }
    const error = result.reason as Error;
    const { code, place } = error instanceof BuildError ? error : { code: 'build-failed' as const, place: undefined };
    const what = `${nameOf(buildable.folder)} was not ${buildable.kustomization ? 'built' : 'rendered'}`;
    const hint = code === 'build-failed' && !buildable.kustomization ? ' (--values gives a chart its values)' : '';
    const report = {
      file: place ? nameOf(place.file) : name,
      line: place?.line,
      column: place?.column,
      message: `${what}: ${error.message}${hint}`,
    };
    builds.failures.push({ buildable, code, report });
  }
  return builds;
}
