import { isAbsolute, relative } from 'node:path';
import { KnownFacts, type ClusterFacts } from '@gatehouse/cluster/facts';
import { formatPath, groupKind, nameOf, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { listFiles, readManifests, readText, type InputFile, type Manifest, type Position } from '@gatehouse/manifests';
import type { Policy, ShapeError } from '@gatehouse/policy';
import type { FileError } from '@gatehouse/reports';
import type { Buildable, Repository } from '@gatehouse/repository';
import { mayNeedBuilding } from '@gatehouse/repository/layout';
import { looksLikePatch, misspellingIn, shapeErrorIn, unfilledAt, unfilledIn } from './object-errors.ts';
import type { InputOptions, Source } from './source.ts';
import { UnjudgedKinds } from './unjudged-kinds.ts';

export type { InputOptions } from './source.ts';

const CLUSTER_SCOPED =
  /^Cluster.|^(Node|PersistentVolume|CustomResourceDefinition|APIService|(Storage|Priority|Ingress|Runtime|Gateway)Class|\w+WebhookConfiguration)$/;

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
  private readonly buildFacts = new Map<Source, ClusterFacts>();
  private names: Map<string, string> | undefined;

  private constructor(paths: readonly string[], policy: Policy, options: InputOptions, purpose: Input['purpose']) {
    this.files = listFiles(paths);
    this.paths = paths;
    this.policy = policy;
    this.facts = new KnownFacts(policy.reads);
    this.options = options;
    this.purpose = purpose;
  }

  /** To `edit`, every kustomization that uses one of the files is built, and no chart. */
  static async read(
    paths: readonly string[],
    policy: Policy,
    options: InputOptions,
    purpose: Input['purpose'] = 'judge',
  ): Promise<Input> {
    const input = new Input(paths, policy, options, purpose);
    const built = purpose === 'edit' || mayNeedBuilding(input.files) ? await input.build() : [];
    if (options.values && input.counts.charts + input.unbuilt.length === 0)
      throw new Error('--values gives a chart its values, but the input has no chart');
    for (const file of input.files) await input.readFile(file);
    input.sources.push(...built);
    for (const source of input.sources) input.learnFacts(source);
    return input;
  }

  /** The name in reports of a real path: as it was given or found, else in the style of the first path. */
  nameOf(realPath: string): string {
    this.names ??= new Map(this.files.map((file) => [file.realPath, file.path]));
    return this.names.get(realPath) ?? (isAbsolute(this.paths[0]!) ? realPath : relative('.', realPath) || '.');
  }

  /** Parses as it goes, and yields the objects that the policy knows. What several builds have alike comes once. */
  *objects(): Generator<InputObject> {
    const seen = new Set<string>();
    for (const source of this.sources) {
      for (const item of this.manifestsOf(source)) {
        const entry = this.entryFor(item, source);
        const only = source.built?.buildable.only;
        if (only && !only.has(entry.origin!)) continue;
        if (source.built && this.purpose === 'judge') {
          const { object, origin, namespace, facts } = entry;
          const content = this.policy.knows(groupKind(object)) ? object : [object.kind, nameOf(object)];
          const key = JSON.stringify([origin, content, facts.namespaceLabels(namespace), facts.limitRanges(namespace)]);
          if (seen.has(key)) continue;
          seen.add(key);
        }
        if (this.canBeJudged(entry)) yield entry;
      }
    }
    const { files, kustomizations, charts } = this.counts;
    const isEmpty = files + kustomizations + charts + this.errors.length === 0;
    if (
      isEmpty &&
      !this.options.onlyManifests &&
      !(this.purpose === 'edit' && this.files.some((file) => this.isPart(file)))
    )
      this.errors.push({
        file: '.',
        message: this.unbuilt.length > 0 ? 'nothing could be checked' : 'no manifest was found',
      });
  }

  private isPart({ path, realPath }: InputFile): boolean {
    return path !== '-' && this.repository?.isPart(realPath) === true;
  }

  private async build(): Promise<Source[]> {
    const [{ Repository }, { buildAll }] = await Promise.all([import('@gatehouse/repository'), import('./builds.ts')]);
    const repository = (this.repository = new Repository(this.paths, this.files, this.options));
    const buildables =
      this.purpose === 'edit' ? repository.toProtect() : repository.toJudge(this.options.onlyManifests === true);
    const { sources, failures } = await buildAll(buildables, (path) => this.nameOf(path));
    for (const { buildable, code, report } of failures) {
      if (buildable.isBase) continue;
      this.unbuilt.push(buildable);
      (code === 'needs-download' ? this.notChecked : this.errors).push(report);
    }
    for (const { built } of sources) this.counts[built!.buildable.kustomization ? 'kustomizations' : 'charts']++;
    for (const file of repository.unusedComponents(buildables))
      this.notChecked.push({
        file: this.nameOf(file),
        message: 'no kustomization uses this component, so it was not built',
      });
    return sources;
  }

  private async readFile(file: InputFile): Promise<void> {
    if (this.isPart(file)) return;
    const name = file.path === '-' ? '<stdin>' : file.path;
    try {
      if (file.error) throw file.error;
      const { text, encoding } = await readText(file.path);
      const isRendered = file.path === '-' && this.purpose === 'judge' && /^# Source: /m.test(text);
      const trace = isRendered ? (await import('@gatehouse/repository')).pipedChartTracer() : undefined;
      const found = file.found || this.options.onlyManifests === true;
      const isStray = found && this.repository?.isBelowKustomization(file.realPath);
      this.sources.push({ ...file, name, found, text, encoding, trace, isStray });
    } catch (error) {
      this.errors.push({ file: name, message: (error as Error).message });
    }
  }

  /** These may come after the objects that they bear on. Parsing them twice spares keeping every other document. */
  private learnFacts(source: Source): void {
    const { reads } = this.policy;
    const own = new KnownFacts(reads);
    const kinds = ['Namespace', 'LimitRange', ...[...reads.keys()].map((kind) => kind.replace(/.*\//, ''))];
    for (const item of readManifests(source.text, new RegExp(`\\b(${kinds.join('|')})(List)?\\b`))) {
      if ('problem' in item || shapeErrorIn(item.object, this.policy)) continue;
      own.learn(item.object, this.namespaceOf(item.object));
      if (!source.built?.buildable.isBase) this.facts.learn(item.object, this.namespaceOf(item.object));
    }
    if (!source.built) return;
    // Two overlays are often two clusters, each with a namespace of one name.
    const facts = new KnownFacts();
    facts.objectsOf = own.objectsOf;
    facts.namespaceLabels = (name) => own.namespaceLabels(name) ?? this.facts.namespaceLabels(name);
    facts.limitRanges = (name) => (own.limitRanges(name).length > 0 ? own : this.facts).limitRanges(name);
    this.buildFacts.set(source, facts);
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
    const facts = this.buildFacts.get(source) ?? this.facts;
    return {
      object,
      document,
      field,
      source,
      facts,
      locate,
      origin: traced?.origin,
      namespace: this.namespaceOf(object),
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
    if (!policy.templatePaths.has(groupKind(object))) this.unjudged.add(object, () => locate([]));
    if (!known) this.counts.skippedObjects++;
    for (const unfilled of known ? unfilledIn(object, policy) : []) {
      report(unfilledList, unfilled);
      entry.unfilled.push(formatPath(unfilled.field));
    }
    return known;
  }

  private namespaceOf({ kind, metadata }: KubeObject): string {
    if (kind === 'Namespace') return metadata?.name ?? '';
    return metadata?.namespace || (CLUSTER_SCOPED.test(kind) ? '' : this.options.namespace);
  }
}
