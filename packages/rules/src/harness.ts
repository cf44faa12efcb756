import {
  applyEdit,
  formatPath,
  groupKind,
  inSequence,
  ObjectIndex,
  templatePaths,
  valueAt,
  viewPod,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';
import type { ImageFacts } from './image-facts.ts';
import { kindsOf } from './kinds.ts';
import type { Rule, RuleContext, RuleExample, RuleRequest } from './rule.ts';
import { runRule, type PlacedFault } from './run-rule.ts';

/** The rule's settings as a policy would write them, and any facts that it reads. */
export interface RuleCase extends Partial<
  Omit<RuleContext, 'object' | 'podField' | 'request' | 'arrival' | 'cluster'>
> {
  images?: Partial<ImageFacts>;
  /** What it leaves out is that of a CREATE, or with an `oldObject` of an UPDATE, by a user in no group. */
  request?: Partial<RuleRequest>;
  /** The other objects in the cluster. */
  objects?: readonly KubeObject[];
}

export interface RuleResult {
  /** `path problem`, for each fault. */
  faults: string[];
  /** What each fault is about, in the same order. */
  about: string[];
  /** The object with the rule's defaults applied. */
  defaulted: KubeObject;
}

const offlineImages: ImageFacts = {
  withAliases: (reference) => reference,
  requiresDigest: () => false,
  ownsTag: () => true,
  whyUnchangeable: () => undefined,
  digest: () => ({ state: 'offline' }),
  signature: () => ({ state: 'offline' }),
};

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function faultsIn(rule: Rule, object: KubeObject, given: RuleCase): PlacedFault[] {
  const options = rule.options?.parse(given.options ?? {});
  const { request, objects = [] } = given;
  const podField = templatePaths.get(groupKind(object));
  return runRule(
    { rule, options, kinds: kindsOf(rule, options), mayDefault: valueAt(given.options, ['default']) !== false },
    {
      namespace: { name: 'default', labels: {} },
      replacement: false,
      limitRanges: [],
      teams: { label: 'team' },
      podSecurityVersion: Infinity,
      ...given,
      object,
      groupKind: groupKind(object),
      pod: podField && viewPod(valueAt(object, podField) as PodTemplate, podField.length > 0),
      podField: podField ?? [],
      arrival: {
        operation: request && (request.operation ?? (request.oldObject ? 'UPDATE' : 'CREATE')),
        subResource: request?.subResource ?? '',
      },
      request: request && {
        operation: request.oldObject ? 'UPDATE' : 'CREATE',
        subResource: '',
        user: 'someone',
        groups: [],
        oldObject: undefined,
        ...request,
      },
      objectsOf(kind) {
        const index = new ObjectIndex(rule.reads![kind]!);
        for (const other of objects) if (groupKind(other) === kind) index.set(other, other.metadata?.namespace ?? '');
        return index;
      },
      imageFacts: () => ({ ...offlineImages, ...given.images }),
    },
  );
}

/**
 * Runs a rule on an object, for a test. Throws unless the rule leaves its input alone, declares its default, fixes what
 * it offers a default for, and has nothing more to change on a second pass.
 */
export function checkRule(rule: Rule, object: KubeObject, given: RuleCase = {}): RuleResult {
  const input = deepFreeze(structuredClone(object));
  const faults = faultsIn(rule, input, given);
  const fixable = faults.filter((fault) => fault.default?.length);
  if (fixable.length > 0 && !rule.default) throw new Error(`${rule.id} reports a default, but has no \`default\` text`);
  const edits = inSequence(
    input,
    fixable.flatMap((fault) => fault.default!),
  ).filter((edit) => edit !== undefined);
  const defaulted = deepFreeze(edits.reduce(applyEdit, input));
  const paths = new Set(fixable.map((fault) => formatPath(fault.field)));
  const left = faultsIn(rule, defaulted, given).find(
    (fault) => fault.default?.length || paths.has(formatPath(fault.field)),
  );
  if (left) throw new Error(`${rule.id} still reports ${formatPath(left.field)} after its default`);
  return {
    faults: faults.map((fault) => `${formatPath(fault.field)} ${fault.problem}`),
    about: faults.map((fault) => fault.about),
    defaulted,
  };
}

/** Makes a whole object of one half of a rule's `example`. */
export function exampleObject(example: object): KubeObject {
  if ('kind' in example) return example as KubeObject;
  const isPod = 'spec' in example || 'metadata' in example;
  const { metadata, spec }: PodTemplate = isPod ? (example as PodTemplate) : {};
  const container = { name: 'app', image: 'registry.example/app:1.4', ...(isPod ? {} : example) };
  return {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'example', ...metadata },
    spec: { containers: [container], ...spec },
  };
}

/** The case that a rule's `example` is run in. */
export function exampleCase({ options, given: { namespace = 'shop', ...given } = {} }: RuleExample): RuleCase {
  return { options, namespace: { name: namespace, labels: {} }, ...given };
}
