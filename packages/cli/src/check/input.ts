import { isAbsolute, relative } from 'node:path';
import { KnownFacts, type ClusterFacts } from '@gatehouse/cluster/facts';
import { namespaceOf, formatPath, groupKind, nameOf, type FieldPath } from '@gatehouse/kube';
import { listFiles, readManifests, readText, type InputFile, type Manifest, type Position } from '@gatehouse/manifests';
import type { Policy, ShapeError } from '@gatehouse/policy';
import type { FileError } from '@gatehouse/reports';
import type { Buildable, Repository } from '@gatehouse/repository';
import { mayNeedBuilding } from '@gatehouse/repository/layout';
import { learnFacts } from './input-facts.ts';
import { looksLikePatch, misspellingIn, shapeErrorIn, unfilledAt, unfilledIn } from './object-errors.ts';
import type { InputOptions, Source } from './source.ts';
import { UnjudgedKinds } from './unjudged-kinds.ts';

export type { InputOptions } from './source.ts';

export interface InputObject extends Manifest {
  source: Source;
  /** As the API server would give it in a review. */
  namespace: string;
  /** The input's facts, with those of the object's own build first. */
  facts: ClusterFacts;
  /** For a built object: the real path of its resource file or its template. */
  origin?: string;
  /** The paths of the fields that hold a placeholder, of which no verdict means anything. */
  unfilled: string[];
  /** Where someone would edit a field. */
  locate: (field: FieldPath) => Position & { file: string };
}

type Content = Pick<Source, 'text' | 'encoding'>;

async function contentOf({ path, error }: InputFile): Promise<Content | Error> {
  if (/\.(tgz|tar\.gz)$/i.test(path))
    return new Error('an archive is not read; unpack it, or pipe `helm template` of it into `gatehouse check -`');
  return error ?? readText(path).catch((cause: Error) => cause);
}

/** The manifests that a command was given or that they build, with a tally of what could not be read or was passed over. */
export class Input {
  readonly sources: Source[] = [];
  readonly errors: FileError[] = [];
  /** What was left out for a reason that is not a fault in the input. */
  readonly notChecked: FileError[] = [];
  readonly unjudged = new UnjudgedKinds();
  /** The input's Namespaces and LimitRanges, and the objects that rules read, which stand in for the cluster's. */
  readonly facts: KnownFacts;
  readonly counts = { files: 0, skippedFiles: 0, skippedObjects: 0, kustomizations: 0, charts: 0 };
  /** Undefined if the input has nothing to do with a kustomization or a chart. */
  repository: Repository | undefined;
  /** What should have been built, and was not. */
  readonly unbuilt: Buildable[] = [];
  readonly files: readonly InputFile[];
  private readonly paths: readonly string[];
  private readonly policy: Policy;
  private readonly options: InputOptions;
  private readonly purpose: 'judge' | 'edit';
  private readonly factsBySource = new Map<Source, ClusterFacts>();
  private emptyBuilds = 0;
  private bases: Buildable[] = [];
  private names: Map<string, string> | undefined;

  private constructor(paths: readonly string[], policy: Policy, options: InputOptions, purpose: Input['purpose']) {
    this.files = listFiles(paths);
    this.paths = paths;
    this.policy = policy;
    this.facts = new KnownFacts(policy.reads);
    this.options = options;
    this.purpose = purpose;
  }

  /** To `edit`, the outermost kustomizations that use one of the files are built, and no chart. */
  static async read(
    paths: readonly string[],
    policy: Policy,
    options: InputOptions,
    purpose: Input['purpose'] = 'judge',
  ): Promise<Input> {
    const input = new Input(paths, policy, options, purpose);
    const contents = await Promise.all(input.files.map(contentOf));
    const texts = contents.flatMap((content) => (content instanceof Error ? [] : content.text));
    const built = purpose === 'edit' || mayNeedBuilding(input.files, texts) ? await input.openRepository() : [];
    if (options.values && input.counts.charts + input.unbuilt.length === 0)
      throw new Error('--values gives a chart its values, but the input has no chart');
    for (const [index, file] of input.files.entries()) await input.addFile(file, contents[index]!);
    for (const source of built) input.add(source);
    return input;
  }

  /** The name in reports of a real path: as it was given or found, else in the style of the first path. */
  nameOf(realPath: string): string {
    this.names ??= new Map(this.files.map((file) => [file.realPath, file.path]));
    return this.names.get(realPath) ?? (isAbsolute(this.paths[0]!) ? realPath : relative('.', realPath) || '.');
  }

  /** Parses as it goes, and yields the objects that the policy knows. */
  *objects(): Generator<InputObject> {
    yield* this.objectsIn(this.sources);
    const { files, kustomizations, charts } = this.counts;
    if (files + kustomizations + charts - this.emptyBuilds + this.errors.length > 0 || this.options.onlyManifests)
      return;
    if (this.purpose === 'edit' && this.files.some((file) => this.isPart(file))) return;
    const message = this.unbuilt.length + this.emptyBuilds > 0 ? 'nothing could be checked' : 'no manifest was found';
    this.errors.push({ file: '.', message });
  }

  /** Builds the bases that read a file that is about to be edited, since one may be deployed too, and gives their objects. */
  async objectsOfBases(isEdited: (realPath: string) => boolean): Promise<Iterable<InputObject>> {
    const sources = await this.build(this.bases.filter(({ files }) => files!.some(isEdited)));
    for (const source of sources) this.add(source);
    return this.objectsIn(sources);
  }

  /** What several builds have alike comes once, unless rules read other objects, in which the builds may differ. */
  private *objectsIn(sources: readonly Source[]): Generator<InputObject> {
    const seen = new Set<string>();
    for (const source of sources) {
      for (const item of this.manifestsOf(source)) {
        const entry = this.entryFor(item, source);
        const only = source.built?.buildable.only;
        if (only && !only.has(entry.origin!)) continue;
        if (source.built && this.purpose === 'judge' && this.policy.reads.size === 0) {
          const { object, origin, namespace, facts } = entry;
          const content = this.policy.knows(groupKind(object)) ? object : [object.kind, nameOf(object)];
          const key = JSON.stringify([origin, content, facts.namespaceLabels(namespace), facts.limitRanges(namespace)]);
          if (seen.has(key)) continue;
          seen.add(key);
        }
        if (this.canBeJudged(entry)) yield entry;
      }
    }
  }

  private add(source: Source): void {
    this.sources.push(source);
    this.factsBySource.set(source, learnFacts(source, this.facts, this.policy, this.options.namespace));
  }

  private isPart({ path, realPath }: InputFile): boolean {
    return path !== '-' && this.repository?.isPart(realPath) === true;
  }

  private async openRepository(): Promise<Source[]> {
    const { Repository } = await import('@gatehouse/repository');
    const repository = (this.repository = new Repository(this.paths, this.files, this.options));
    const buildables =
      this.purpose === 'edit' ? repository.toProtect() : repository.toJudge(this.options.onlyManifests === true);
    const note = (files: readonly string[], message: string): void => {
      for (const file of files) this.notChecked.push({ file: this.nameOf(file), message });
    };
    note(repository.unusedComponents(buildables), 'no kustomization uses this component, so it was not built');
    note(repository.unusedValues(buildables), 'these values were not applied; name the file, or give it to --values');
    if (this.purpose === 'edit')
      note(repository.givenCharts(), 'a chart is never edited; `gatehouse check --verbose` lists its defaults');
    for (const omission of this.purpose === 'judge' ? repository.fluxOmissions() : [])
      this.notChecked.push({ ...omission, file: this.nameOf(omission.file) });
    this.bases = buildables.filter(({ isBase }) => isBase);
    return this.build(buildables.filter(({ isBase }) => !isBase));
  }

  private async build(buildables: readonly Buildable[]): Promise<Source[]> {
    const { buildAll } = await import('./builds.ts');
    const { sources, failures } = await buildAll(buildables, (path) => this.nameOf(path));
    for (const { buildable, code, report } of failures) {
      if (buildable.isBase) continue;
      this.unbuilt.push(buildable);
      (code === 'needs-download' ? this.notChecked : this.errors).push(report);
    }
    for (const { built } of sources) this.counts[built!.buildable.kustomization ? 'kustomizations' : 'charts']++;
    return sources;
  }

  private async addFile(file: InputFile, content: Content | Error): Promise<void> {
    if (this.isPart(file)) return;
    const name = file.path === '-' ? '<stdin>' : file.path;
    if (content instanceof Error) return void this.errors.push({ file: name, message: content.message });
    const isRendered = file.path === '-' && this.purpose === 'judge' && /^# Source: /m.test(content.text);
    const trace = isRendered ? (await import('@gatehouse/repository')).pipedChartTracer() : undefined;
    const found = file.found || this.options.onlyManifests === true;
    const isStray = found && this.repository?.isBelowKustomization(file.realPath);
    this.add({ ...file, ...content, name, found, trace, isStray });
  }

  /** A source's manifests. Its problems are recorded, unless it turns out to be some other kind of file. */
  private *manifestsOf(source: Source): Generator<Manifest> {
    const problems = [];
    let objects = 0;
    for (const item of readManifests(source.text)) {
      if ('problem' in item) problems.push(item);
      else {
        objects++;
        yield item;
      }
    }
    const skipped = source.found && objects === 0 && !problems.some(({ meantAsManifest }) => meantAsManifest);
    if (!source.built) this.counts[skipped ? 'skippedFiles' : 'files']++;
    else if (skipped && this.purpose === 'judge') {
      this.emptyBuilds++;
      const message = source.built.buildable.kustomization
        ? 'it builds no object'
        : 'it renders no object (--values gives a chart its values)';
      this.notChecked.push({ file: source.name, message });
    }
    if (skipped) return;
    for (const { line, column, problem } of problems) {
      const message = source.built ? `at line ${line} of what it builds: ${problem}` : problem;
      this.errors.push({ file: source.name, ...(!source.built && { line, column }), message });
    }
    if (objects + problems.length === 0) this.errors.push({ file: source.name, message: 'there is no manifest in it' });
  }

  private entryFor(manifest: Manifest, source: Source): InputObject {
    const { document, field } = manifest;
    const traced = source.trace?.(manifest);
    const object = traced?.object ?? manifest.object;
    const locate: InputObject['locate'] = (below) => {
      if (!traced) return { file: source.name, ...document.locate([...field, ...below]) };
      const place = traced.locate(below);
      return { ...place, file: this.nameOf(place.file) };
    };
    const facts = this.factsBySource.get(source)!;
    return {
      object,
      document,
      field,
      source,
      facts,
      locate,
      origin: traced?.origin,
      namespace: namespaceOf(object, this.options.namespace),
      unfilled: [],
    };
  }

  /** Records why an object cannot be judged, or only in part. */
  private canBeJudged(entry: InputObject): boolean {
    const { object, source, locate } = entry;
    const { policy } = this;
    const report = (list: FileError[], { field, message }: ShapeError): void => {
      if (!source.built?.buildable.isBase) list.push({ ...locate(field), message });
    };
    const unfilledList = source.built?.build.substitutesLater ? this.notChecked : this.errors;
    if (!source.built && (source.isStray || this.purpose === 'edit') && looksLikePatch(object, policy)) {
      const message = `this ${object.kind} lacks a selector or an image, so it is taken for a patch that no kustomization uses`;
      this.notChecked.push({ ...locate([]), message });
      return false;
    }
    const known = policy.knows(groupKind(object));
    const isRead = known || object.kind === 'LimitRange' || object.kind === 'Namespace';
    const error = isRead ? shapeErrorIn(object, policy) : misspellingIn(object, policy);
    if (error) {
      const unfilled = unfilledAt(object, error.field);
      report(unfilled ? unfilledList : this.errors, unfilled ?? error);
      return false;
    }
    this.unjudged.add(object, policy.templatePaths.get(groupKind(object)), locate);
    if (!known) this.counts.skippedObjects++;
    for (const unfilled of known ? unfilledIn(object, policy) : []) {
      report(unfilledList, unfilled);
      entry.unfilled.push(formatPath(unfilled.field));
    }
    return known;
  }
}
