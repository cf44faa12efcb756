import {
  checkObjectShape,
  checkPodShape,
  formatPath,
  groupKind,
  valueAt,
  type Container,
  type ContainerView,
  type FieldPath,
  type KubeObject,
  type Labels,
  type LimitRangeItem,
} from '@gatehouse/kube';
import { type Lookup, type PlacedFault, type SignatureVerdict, type Signer } from '@gatehouse/rules';
import type { Workload } from './finding.ts';
import type { Policy } from './policy.ts';

/** What a request does to a workload, which decides the exceptions that cover it. */
export type Change = 'release' | 'restart' | 'rollback' | 'replacement';

/** What to judge, and how much of it. */
export interface Subject {
  object: KubeObject;
  /**
   * - `mutate`: find the defaults to apply to the object now, and judge nothing.
   * - `validate`: judge the object as it is, but a template as the Pod that it will become.
   * - `assess`: judge it as if it had yet to pass both webhooks.
   * - `inspect`: judge it as it is, with no defaults at all.
   */
  stage: 'mutate' | 'validate' | 'assess' | 'inspect';
  /** Leave the pod template out, or keep only some of its containers. */
  pod?: false | ((container: ContainerView) => boolean);
  /** Stop once the enforced rules' defaults are known. */
  defaultsOnly?: boolean;
  rules?: (id: string) => boolean;
  faults?: (rule: string, fault: PlacedFault) => boolean;
}

/** What the policy needs to know beyond the object. The methods may cost a look-up, so they are called only at need. */
export interface Facts {
  namespace: { name: string; labels: Labels | undefined };
  limitRanges: readonly LimitRangeItem[];
  replacement: boolean;
  now(): number;
  workload(): Workload;
  change(): Change;
  digest(container: Container): Lookup<string>;
  signature(container: Container, signer: Signer): Lookup<SignatureVerdict>;
}

/** An object with a field of the wrong type, which no rule can judge. */
export class ShapeError extends Error {
  readonly field: FieldPath;
  constructor(field: FieldPath, problem: string) {
    super(`${formatPath(field) || 'the object'} ${problem}`);
    this.field = field;
  }
}

export function requireShape(policy: Policy, object: KubeObject): void {
  const kind = groupKind(object);
  const podField = policy.templatePaths.get(kind);
  const outer = podField?.length === 0 ? undefined : checkObjectShape(object, kind);
  if (outer) throw new ShapeError(outer.field, outer.problem);
  const pod = podField && valueAt(object, podField);
  const inner = pod == null ? undefined : checkPodShape(pod);
  if (inner) throw new ShapeError([...podField!, ...inner.field], inner.problem);
  // Only a custom kind may take its template from elsewhere; a revision's data may be anything.
  if (
    podField &&
    valueAt(pod, ['spec']) == null &&
    /^(apps|batch|)\//.test(kind) &&
    object.kind !== 'ControllerRevision'
  ) {
    throw new ShapeError([...podField, 'spec'], 'is missing');
  }
}

export function nameOf({ metadata }: KubeObject): string {
  return metadata?.name || metadata?.generateName || '';
}

/** The object's label, else its template's, else its namespace's. */
export function teamOf(policy: Policy, object: KubeObject, namespaceLabels: Labels | undefined): string {
  const field = ['metadata', 'labels', policy.teams.label];
  const team =
    valueAt(object, field) ||
    valueAt(valueAt(object, policy.templatePaths.get(groupKind(object)) ?? []), field) ||
    valueAt(namespaceLabels, [policy.teams.label]);
  return typeof team === 'string' && team ? team : 'unowned';
}
