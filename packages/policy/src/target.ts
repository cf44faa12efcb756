import {
  groupKind,
  valueAt,
  viewPod,
  withCreationDefaults,
  type FieldPath,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';
import type { RuleInput } from '@gatehouse/rules';
import type { Facts } from './facts.ts';
import { imageFactsFor } from './image-access.ts';

/** An object that has passed `requireShape`, and the part of it that a pass works on. A set names containers. */
export interface Target {
  object: KubeObject;
  part: 'whole' | 'template' | 'outside-template' | ReadonlySet<string>;
}

/** Shows a target to the rules. A template is shown as the Pod that the API server will make of it. */
export function inputOf({ object, part }: Target, facts: Facts): RuleInput {
  const { policy, namespace, replacement, limitRanges, request } = facts;
  const kind = groupKind(object);
  const podField = policy.templatePaths.get(kind);
  const pod =
    podField && part !== 'outside-template' ? (valueAt(object, podField) as PodTemplate | undefined) : undefined;
  const isTemplate = Boolean(podField?.length);
  const input: RuleInput = {
    object,
    namespace,
    replacement,
    limitRanges,
    teams: policy.teams,
    podSecurityVersion: policy.podSecurityVersion,
    groupKind: kind,
    pod: pod?.spec ? viewPod(isTemplate ? withCreationDefaults(pod, limitRanges) : pod, isTemplate) : undefined,
    podField: podField ?? [],
    containers: typeof part === 'string' ? undefined : part,
    request,
    arrival: {
      operation: request?.operation,
      subResource: request?.subResource ?? '',
      resource: request?.details?.resource,
    },
    stored: facts.stored,
    objectsOf: (kind) => facts.objectsOf(kind),
    imageFacts: (rule) => imageFactsFor(rule, input, facts),
  };
  return input;
}

/** Whether a default that sets these fields belongs to the target's part. */
export function isInPart({ part }: Target, podField: FieldPath, edits: readonly { field: FieldPath }[]): boolean {
  if (part !== 'template' && part !== 'outside-template') return true;
  const inTemplate =
    podField.length > 0 && edits.some(({ field }) => podField.every((step, index) => field[index] === step));
  return inTemplate === (part === 'template');
}
