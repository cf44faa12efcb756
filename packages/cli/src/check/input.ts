import { existsSync } from 'node:fs';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { listFiles, readManifests, readText, type Encoding, type InputFile, type Manifest } from '@gatehouse/manifests';
import { requireShape, ShapeError, suggest, type Policy } from '@gatehouse/policy';
import type { FileError } from '@gatehouse/reports';
import { groupKind, type KubeObject } from '@gatehouse/kube';

const CLUSTER_SCOPED =
  /^Cluster.|^(Node|PersistentVolume|CustomResourceDefinition|APIService|(Storage|Priority|Ingress|Runtime|Gateway)Class|\w+WebhookConfiguration)$/;

export interface InputOptions {
  namespace: string;
  onlyManifests?: boolean;
}

export interface Source extends InputFile {
  /** For reports. */
  name: string;
  text: string;
  encoding: Encoding;
}

export interface InputObject extends Manifest {
  source: Source;
  /** As the API server would give it in a review. */
  namespace: string;
}

/** A chart's templates become manifests only through `helm template`. */
function isHelmTemplate({ path, text }: Source): boolean {
  const chart = /^(.*?)(?<![^/\\])templates[/\\](?!.*[/\\]templates[/\\])/.exec(path)?.[1];
  return chart !== undefined && text.includes('{{') && existsSync(`${chart}Chart.yaml`);
}

/** The manifests that a command was given, with a tally of what could not be read or was passed over. */
export class Input {
  readonly sources: Source[] = [];
  readonly errors: FileError[] = [];
  /** The input's Namespaces and LimitRanges, which stand in for the cluster's. */
  readonly facts = new KnownFacts();
  readonly counts = { files: 0, skippedFiles: 0, skippedObjects: 0 };
  private readonly policy: Policy;
  private readonly options: InputOptions;

  private constructor(policy: Policy, options: InputOptions) {
    this.policy = policy;
    this.options = options;
  }

  static async read(paths: readonly string[], policy: Policy, options: InputOptions): Promise<Input> {
    const input = new Input(policy, options);
    for (const { path, realPath, found, error } of listFiles(paths)) {
      const name = path === '-' ? '<stdin>' : path;
      try {
        if (error) throw error;
        input.sources.push({
          path,
          realPath,
          name,
          found: found || options.onlyManifests === true,
          ...(await readText(path)),
        });
      } catch (error) {
        input.errors.push({ file: name, message: (error as Error).message });
      }
    }
    // These may come after the objects that they bear on. Parsing them twice spares keeping every other document.
    for (const { text } of input.sources) {
      for (const item of readManifests(text, /\b(Namespace|LimitRange)(List)?\b/)) {
        if ('object' in item && !input.shapeErrorIn(item.object))
          input.facts.learn(item.object, input.namespaceOf(item.object));
      }
    }
    return input;
  }

  /** Parses as it goes, and yields the objects that the policy knows. */
  *objects(): Generator<InputObject> {
    for (const source of this.sources) {
      const problems: (FileError & { meant: boolean })[] = [];
      let objects = 0;
      for (const item of source.found && isHelmTemplate(source) ? [] : readManifests(source.text)) {
        if ('problem' in item) {
          problems.push({
            file: source.name,
            line: item.line,
            column: item.column,
            message: item.problem,
            meant: item.meantAsManifest,
          });
          continue;
        }
        objects++;
        const known = this.policy.knows(groupKind(item.object));
        const error =
          known || item.object.kind === 'LimitRange' || item.object.kind === 'Namespace'
            ? this.shapeErrorIn(item.object)
            : this.misspellingIn(item.object);
        if (error)
          this.errors.push({
            file: source.name,
            ...item.document.locate([...item.field, ...error.field]),
            message: error.message,
          });
        else if (known)
          yield {
            object: item.object,
            document: item.document,
            field: item.field,
            source,
            namespace: this.namespaceOf(item.object),
          };
        else this.counts.skippedObjects++;
      }
      const skipped = source.found && objects === 0 && !problems.some(({ meant }) => meant);
      this.counts[skipped ? 'skippedFiles' : 'files']++;
      if (skipped) continue;
      for (const { file, line, column, message } of problems) this.errors.push({ file, line, column, message });
      if (objects + problems.length === 0)
        this.errors.push({ file: source.name, message: 'there is no manifest in it' });
    }
    if (this.counts.files + this.errors.length === 0 && !this.options.onlyManifests)
      this.errors.push({ file: '.', message: 'no manifest was found' });
  }

  private namespaceOf({ kind, metadata }: KubeObject): string {
    if (kind === 'Namespace') return metadata?.name ?? '';
    return metadata?.namespace || (CLUSTER_SCOPED.test(kind) ? '' : this.options.namespace);
  }

  private shapeErrorIn(object: KubeObject): ShapeError | undefined {
    try {
      return void requireShape(this.policy, object);
    } catch (error) {
      if (error instanceof ShapeError) return error;
      throw error;
    }
  }

  /** A workload whose kind or group is mistyped would otherwise pass, as a kind that no rule knows. */
  private misspellingIn({ apiVersion, kind }: KubeObject): ShapeError | undefined {
    if (!/^[A-Za-z][A-Za-z\d-]*$/.test(kind)) return new ShapeError(['kind'], 'must be one word, such as Deployment');
    if (apiVersion.includes('.')) return undefined;
    const known = [...this.policy.templatePaths.keys()].map((name) => name.replace(/^\//, ''));
    const meant = known.find((name) => `/${name}`.toLowerCase().endsWith(`/${kind.toLowerCase()}`));
    // These two groups have nothing but workloads.
    if (!meant && !/^(apps|batch)\//.test(apiVersion)) return undefined;
    return new ShapeError(
      ['kind'],
      `${kind} is not in ${apiVersion}${meant ? `; did you mean ${meant}?` : suggest(groupKind({ apiVersion, kind }), known)}`,
    );
  }
}
