import { formatPath, groupKind, isMapping, pluralOf, valueAt, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { namedWorkloads } from '@gatehouse/policy';
import { plural, type FileError } from '@gatehouse/reports';

const CONTAINER_KEYS = new Set(['containers', 'initContainers', 'sidecars', 'steps', 'container', 'script']);
const RENDER_FIRST = 'pipe `helm template` into `gatehouse check -`';
const AT_ADMISSION = 'no workloads line can reach them, but their Pods are judged at admission';

function isContainer(value: unknown): boolean {
  const image = valueAt(value, ['image']);
  // Other policy engines describe containers with wildcards.
  return typeof image === 'string' && !/[*?]/.test(image);
}

function* containerFields(value: unknown, field: FieldPath): Generator<FieldPath> {
  for (const [step, child] of Array.isArray(value) ? value.entries() : isMapping(value) ? Object.entries(value) : []) {
    if (typeof child !== 'object') continue;
    if (CONTAINER_KEYS.has(step as string) && [child].flat().some(isContainer)) yield [...field, step];
    else yield* containerFields(child, [...field, step]);
  }
}

/** The fields of a custom kind that hold containers, and that its `workloads` row does not lead to. */
function containersOutside(object: KubeObject, podField: FieldPath): FieldPath[] {
  const judged = ['containers', 'initContainers'].map((key) => formatPath([...podField, 'spec', key]));
  return [...containerFields(object, [])].filter((field) => !judged.includes(formatPath(field)));
}

/** What an object deploys without holding it, and how to check that. */
function deployedBy(object: KubeObject, kind: string): string | undefined {
  if (/^(helm\.toolkit\.fluxcd\.io\/HelmRelease|helm\.cattle\.io\/HelmChart)$/.test(kind))
    return `the cluster renders the chart, so ${RENDER_FIRST}`;
  const sources = [valueAt(object, ['spec', 'source']), valueAt(object, ['spec', 'sources'])].flat();
  if (kind === 'argoproj.io/Application' && sources.some((source) => valueAt(source, ['chart'])))
    return `Argo CD renders the chart, so ${RENDER_FIRST}`;
  return undefined;
}

/** A tally of the objects that hold or deploy containers, and that no rule was shown, or not in full. */
export class UnjudgedKinds {
  private readonly kinds = new Map<
    string,
    { place: Omit<FileError, 'message'>; count: number; verdict: string; advice: () => string }
  >();
  private readonly resources = new Map<string, unknown>();

  /** `podField` is where the policy looks for the kind's Pod template, if it does. */
  add(
    object: KubeObject,
    podField: FieldPath | undefined,
    locate: (field: FieldPath) => Omit<FileError, 'message'>,
  ): void {
    const kind = groupKind(object);
    if (podField) {
      const outside = kind.includes('.') ? containersOutside(object, podField) : [];
      const advice = (): string =>
        `its workloads row leads to ${formatPath([...podField, 'spec', 'containers'])}, which leaves out ${outside.map((field) => formatPath(field)).join(', ')}`;
      if (outside.length > 0) this.count(kind, () => locate(outside[0]!), 'is not judged in full', advice);
      return;
    }
    if (kind === 'apiextensions.k8s.io/CustomResourceDefinition') {
      const [group, name, resource] = [['group'], ['names', 'kind'], ['names', 'plural']].map((field) =>
        valueAt(object.spec, field),
      );
      return void this.resources.set(`${String(group)}/${String(name)}`, resource);
    }
    const advice = this.adviceFor(object, kind);
    if (advice) this.count(kind, () => locate([]), 'is not judged', advice);
  }

  /** One line for each kind, at its first object. */
  list(): FileError[] {
    return [...this.kinds].map(([kind, { place, count, verdict, advice }]) => ({
      ...place,
      message: `${kind} (${plural(count, 'object')}) ${verdict}: ${advice()}`,
    }));
  }

  private count(kind: string, place: () => Omit<FileError, 'message'>, verdict: string, advice: () => string): void {
    if (!this.kinds.has(kind)) this.kinds.set(kind, { place: place(), count: 0, verdict, advice });
    this.kinds.get(kind)!.count++;
  }

  /** It is worded late, since the kind's CRD may come later in the input. */
  private adviceFor(object: KubeObject, kind: string): (() => string) | undefined {
    const [name] = [...namedWorkloads].find(([, row]) => `${row.group}/${row.kind}` === kind) ?? [];
    if (name) return () => `add "- ${name}" to the policy's workloads`;
    // Skaffold's and other tools' own files have a kind, but no group that an API server would serve.
    if (!kind.includes('.')) return undefined;
    const deployed = deployedBy(object, kind);
    if (deployed) return () => deployed;
    const fields = [...containerFields(object, [])];
    if (fields.length === 0) return undefined;
    if (kind === 'template.openshift.io/Template') return () => 'pipe `oc process --local` into `gatehouse check -`';
    const [template, ...others] = fields.flatMap(
      (field) => /^([\w.-]+)\.spec\.containers$/.exec(formatPath(field))?.[1] ?? [],
    );
    if (!template) return () => `it has containers at ${formatPath(fields[0]!)}; ${AT_ADMISSION}`;
    return () => {
      const resource = String((this.resources.get(kind) as string | undefined) ?? pluralOf(object.kind));
      const line = `- { group: ${kind.split('/')[0]}, kind: ${object.kind}, resource: ${resource}, template: ${template} }`;
      return `add "${line}" to the policy's workloads${others.length > 0 ? `, which leaves out ${others.join(', ')}` : ''}`;
    };
  }
}
