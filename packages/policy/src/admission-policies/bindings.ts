import type * as z from 'zod';
import type { AdmissionPolicy, Binding } from '@gatehouse/cel';
import { groupKind, selects, withServerDefaults, type FieldPath, type KubeObject } from '@gatehouse/kube';
import { PolicyError, problemAt, type Origin } from '../issues.ts';
import type { bindingSchema } from './schema.ts';

export interface WrittenBinding {
  spec: z.output<typeof bindingSchema>['spec'];
  origin: Origin;
}

type ParamRef = NonNullable<WrittenBinding['spec']['paramRef']>;

function picks({ name, namespace, selector }: ParamRef, { metadata }: KubeObject): boolean {
  if (namespace && (metadata?.namespace ?? namespace) !== namespace) return false;
  return name ? metadata?.name === name : selects(selector ?? {}, metadata?.labels ?? {});
}

/** A policy's bindings, with their parameters. A policy that has none gets one, which picks every parameter of its kind. */
export function bindingsOf(
  { metadata, spec: { paramKind } }: AdmissionPolicy,
  origin: Origin,
  all: readonly WrittenBinding[],
  objects: readonly KubeObject[],
): Binding[] {
  // Parameters are never read from the cluster, so that CI and the webhook use the same ones.
  const paramsFor = (paramRef: ParamRef | undefined, at: Origin, field: FieldPath): Binding['params'] => {
    if (!paramKind || !paramRef) return undefined;
    if (groupKind(paramKind) === '/Secret')
      throw new PolicyError(
        problemAt(origin, ['spec', 'paramKind'], 'a Secret cannot be a parameter, since the policy is not kept secret'),
      );
    const picked = objects.filter((object) => groupKind(object) === groupKind(paramKind) && picks(paramRef, object));
    if (picked.length === 0)
      throw new PolicyError(
        problemAt(at, field, `admissionPolicies has no such ${paramKind.kind}; add the file that holds it`),
      );
    return {
      objects: picked.map((object) => withServerDefaults(object, '', [])),
      inOwnNamespace: !paramRef.namespace && field.at(-1) === 'paramRef',
      required: paramRef.parameterNotFoundAction !== 'Allow',
    };
  };
  const own = all.filter(({ spec }) => spec.policyName === metadata.name);
  if (own.length === 0) return [{ params: paramsFor({}, origin, ['spec', 'paramKind']) }];
  return own.map(({ spec, origin: at }) => ({ ...spec, params: paramsFor(spec.paramRef, at, ['spec', 'paramRef']) }));
}
