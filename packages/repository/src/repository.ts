import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { groupBy } from '@gatehouse/kube';
import { isWithin, listFiles, type InputFile } from '@gatehouse/manifests';
import { buildKustomization } from './build-kustomization.ts';
import type { Build, BuildError, Omission } from './build.ts';
import { chartField, extraValuesFiles, isPartOfChart, renderChart, type ChartOptions } from './chart.ts';
import { fluxOmissionsIn, fluxOverlaysIn } from './flux.ts';
import { basesAmong, filesOf, isBlockedList, Kustomizations, partsOf, type Kustomization } from './kustomizations.ts';
import { CHART_NAME, foldersAround, hasFluxElsewhere, KUSTOMIZATION_NAMES, topOf } from './layout.ts';
import type { SourceFiles } from './source-files.ts';
import { possibleUseBy } from './unreadable.ts';

/** A kustomization or a chart that is to be built. */
export interface Buildable {
  /** The kustomization or the Chart.yaml, and the folder that is built. */
  file: string;
  folder: string;
  /** Undefined for a chart. */
  kustomization?: Kustomization;
  /** For a kustomization: the files that no other build can vouch for. */
  files?: readonly string[];
  /** For a chart: the values files that it is rendered with. */
  values?: readonly string[];
  /** Another kustomization builds on it, so it need not be whole. */
  isBase?: boolean;
  /** When only some of its resource files or templates were asked about: those. */
  only?: ReadonlySet<string>;
  build(changes?: ReadonlyMap<string, Buffer>): Promise<Build>;
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}

/** Says which kustomizations and charts the given files stand for, and which files mean nothing apart from them. */
export class Repository {
  private readonly kustomizations = new Kustomizations();
  readonly sources: SourceFiles = this.kustomizations.sources;
  private readonly paths: readonly string[];
  private readonly files: readonly InputFile[];
  private readonly options: ChartOptions;
  /** Those among the given files, and those in the folders above them. */
  private readonly listed: Kustomization[];
  private readonly near: Kustomization[];
  private readonly chartFolders: string[];
  private everything: Kustomization[] | undefined;
  private parts: { files: Set<string>; folders: string[] } | undefined;

  constructor(paths: readonly string[], files: readonly InputFile[], options: ChartOptions) {
    this.paths = paths.filter((path) => path !== '-' && existsSync(path)).map((path) => realpathSync(path));
    this.files = files.filter(({ path, error }) => path !== '-' && !error);
    this.options = options;
    const around = foldersAround(this.files);
    const charts = new Set(
      around.filter((folder) => existsSync(join(folder, CHART_NAME))).map((folder) => realpathSync(folder)),
    );
    this.chartFolders = [...charts]
      .filter((folder) => ![...charts].some((outer) => isWithin(join(outer, 'charts'), folder)))
      .sort();
    this.listed = this.kustomizationsAmong(this.files);
    const above = around
      .filter((folder) => !this.chartOf(join(folder, 'file')))
      .flatMap((folder) => this.kustomizations.in(folder) ?? []);
    this.near = [...new Set([...this.listed, ...above])];
  }

  /** Whether a file is a kustomization's or a chart's, and so is not judged or changed apart from it. */
  isPart(file: string): boolean {
    if (!this.parts) {
      const parts = (this.everything ?? this.near).flatMap(partsOf);
      // Any file below a kustomization that cannot be read may be one of its patches.
      const folders = parts.flatMap(({ document, folder, charts = [] }) => (document ? charts : [folder]));
      this.parts = { files: new Set(parts.flatMap(({ files }) => files)), folders };
    }
    return (
      this.parts.files.has(file) ||
      this.parts.folders.some((folder) => isWithin(folder, file)) ||
      Boolean(this.chartOf(file))
    );
  }

  /** Every file that a kustomization reads. */
  kustomizedFiles(): string[] {
    return [...new Set(this.all().flatMap(filesOf))];
  }

  isBelowKustomization(file: string): boolean {
    return this.near.some(({ folder }) => isWithin(folder, file));
  }

  /**
   * What `check` builds: the outermost of the kustomizations among the files, those that were named, and the outermost
   * in the repository that use any other of the files. With `areChanges`, a named one stands for those that use it.
   */
  toJudge(areChanges: boolean): Buildable[] {
    const given = this.listed.filter((one) => !one.isComponent && !(areChanges && this.isNamed(one)));
    const own = [...new Set(given.flatMap(partsOf))];
    const bases = basesAmong(own, this.options.online);
    const roots = own.filter(
      (one) => !bases.has(one) || (!areChanges && !one.isComponent && !one.flux && this.isNamed(one)),
    );
    const covered = new Set(roots.flatMap(filesOf));
    const nearFiles = new Set(this.near.flatMap((one) => [one.file, ...filesOf(one)]));
    const uncovered = [...this.files.map(({ realPath }) => realPath), ...this.renderersOfCharts()].filter(
      (file) => !covered.has(file),
    );
    // Once the whole repository is read, `isPart` holds for the files of any kustomization in it.
    const rest = uncovered.some((file) => nearFiles.has(file)) || hasFluxElsewhere(this.files) ? uncovered : [];
    const users = this.usersOf(rest).filter(({ isBase, kustomization }) => !isBase && !roots.includes(kustomization!));
    return [...roots.map((root) => this.buildable(root)), ...users, ...this.charts()];
  }

  /** What `fix` must not harm: every kustomization in the repository that uses any of the files, bases too. */
  toProtect(): Buildable[] {
    this.all();
    return this.usersOf(this.files.map(({ realPath }) => realPath)).map((user) => ({ ...user, only: undefined }));
  }

  /** The kustomizations in the repository that cannot be parsed, so that no build shows what an edit does to them. */
  unreadable(): { error: BuildError; mayUse: (file: string) => boolean }[] {
    return this.all().flatMap((one) => {
      const error = one.document ? undefined : one.obstacles[0];
      return error ? { error, mayUse: possibleUseBy(one, this.kustomizations) } : [];
    });
  }

  /** The Chart.yaml of each chart that one of the files is part of. */
  givenCharts(): string[] {
    const folders = new Set(this.files.flatMap(({ realPath }) => this.chartOf(realPath) ?? []));
    return [...folders].map((folder) => join(folder, CHART_NAME));
  }

  /** The values files of these builds' charts that none of them is rendered with. */
  unusedValues(built: readonly Buildable[]): string[] {
    const used = new Set(built.flatMap(({ values }) => values ?? []).map(realPathOf));
    const folders = new Set(built.flatMap(({ kustomization, folder }) => (kustomization ? [] : folder)));
    return [...folders].flatMap(extraValuesFiles).filter((file) => !used.has(realPathOf(file)));
  }

  /** The components among the files that none of these builds uses. */
  unusedComponents(built: readonly Buildable[]): string[] {
    const used = new Set(built.flatMap(({ kustomization }) => (kustomization ? partsOf(kustomization) : [])));
    return this.listed.filter((one) => one.isComponent && !used.has(one)).map(({ file }) => file);
  }

  /** The Flux Kustomizations among the files that no build stands for. */
  fluxOmissions(): Omission[] {
    const files = this.files.map(({ realPath }) => realPath);
    return files.flatMap((file) => (this.chartOf(file) ? [] : fluxOmissionsIn(file, this.kustomizations, files)));
  }

  private isNamed({ file, folder }: Kustomization): boolean {
    return this.paths.includes(file) || this.paths.includes(folder);
  }

  private kustomizationsAmong(files: readonly InputFile[]): Kustomization[] {
    const known = [...new Set([...this.files, ...files].map(({ realPath }) => realPath))];
    const found = files.flatMap(({ path, realPath }) => {
      if (this.chartOf(realPath)) return [];
      const own = KUSTOMIZATION_NAMES.includes(basename(path)) ? this.kustomizations.in(dirname(path)) : undefined;
      return own ?? fluxOverlaysIn(realPath, this.kustomizations, known);
    });
    return [...new Set(found)];
  }

  /** Every kustomization in the Git work trees of the paths; outside Git, in the working folder if it holds them. */
  private all(): Kustomization[] {
    if (this.everything) return this.everything;
    const tops = this.paths.flatMap((path) => topOf(path) ?? (statSync(path).isDirectory() ? path : []));
    const given = new Set(this.files.map(({ realPath }) => realPath));
    const others = listFiles([...new Set(tops)], { hidden: true }).filter(
      ({ realPath, error }) => !error && !given.has(realPath),
    );
    this.parts = undefined;
    return (this.everything = [...new Set([...this.near, ...this.kustomizationsAmong(others)].flatMap(partsOf))]);
  }

  private usersOf(files: readonly string[]): Buildable[] {
    if (files.length === 0) return [];
    const wanted = new Set(files);
    const bases = basesAmong(
      [...new Set(this.all().flatMap((one) => (one.isComponent ? [] : partsOf(one))))],
      this.options.online,
    );
    return this.all().flatMap((one) => {
      const used = one.isComponent ? [] : [one.file, ...filesOf(one)].filter((file) => wanted.has(file));
      if (used.length === 0) return [];
      const resources = new Set(partsOf(one).flatMap((part) => part.resources));
      const only = used.every((file) => resources.has(file)) ? new Set(used) : undefined;
      return { ...this.buildable(one), isBase: bases.has(one), only };
    });
  }

  private buildable(kustomization: Kustomization): Buildable {
    const { file, folder } = kustomization;
    const { online } = this.options;
    const files = isBlockedList(kustomization, online) ? kustomization.files : filesOf(kustomization);
    return {
      file,
      folder,
      kustomization,
      files,
      build: (changes) => buildKustomization(kustomization, this.sources, { online, changes }),
    };
  }

  /** The files of the kustomizations that render a chart to which one of the given files belongs. */
  private renderersOfCharts(): string[] {
    const given = new Set(this.files.map(({ realPath }) => this.chartOf(realPath)));
    return this.near
      .flatMap(partsOf)
      .flatMap(({ file, charts }) => (charts?.some((chart) => given.has(chart)) ? file : []));
  }

  private chartOf(file: string): string | undefined {
    return this.chartFolders.find((folder) => isWithin(folder, file) && isPartOfChart(folder, file));
  }

  private charts(): Buildable[] {
    const renderedByKustomize = this.near.flatMap(partsOf).flatMap(({ charts }) => charts ?? []);
    const byChart = groupBy(
      this.files.map(({ realPath }) => realPath),
      (file) => this.chartOf(file) ?? '',
    );
    return this.chartFolders.flatMap((folder) => {
      const given = byChart.get(folder) ?? [];
      const isLibrary = chartField(folder, 'type', this.sources) === 'library';
      if (given.length === 0 || isLibrary || renderedByKustomize.includes(folder)) return [];
      const only = given.every(
        (file) => file.includes(`${sep}templates${sep}`, folder.length) && /\.ya?ml$/.test(file),
      );
      // Each named values file is an environment of its own, so they are not laid over one another.
      const named = extraValuesFiles(folder).filter((file) => this.paths.includes(file));
      const layers = [...(given.length > named.length ? [[]] : []), ...named.map((file) => [file])];
      return layers.map((layer) => {
        const values = [...(this.options.values ?? []), ...layer];
        const build = (): Promise<Build> => renderChart(folder, this.sources, { ...this.options, values });
        return { file: join(folder, CHART_NAME), folder, values, only: only ? new Set(given) : undefined, build };
      });
    });
  }
}
