import {
  applyEdit,
  formatPath,
  groupKind,
  templatePaths,
  valueAt,
  viewPod,
  type KubeObject,
  type PodTemplate,
} from '@gatehouse/kube';
import type { ImageFacts, Rule, RuleContext } from './rule.ts';
import { coversKind, kindsOf, RuleRunner, type PlacedFault } from './run-rule.ts';

/** The rule's settings as a policy would write them, and any facts that it reads. */
export type RuleCase = Partial<Omit<RuleContext, 'object'>>;

export interface RuleResult {
  /** `path problem`, for each fault. */
  faults: string[];
  /** The object with the rule's defaults applied. */
  mended: KubeObject;
}

const offlineImages: ImageFacts = {
  needsSignature: () => false,
  digest: () => ({ state: 'offline' }),
  signature: () => ({ state: 'offline' }),
};

function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function faultsIn(rule: Rule, object: KubeObject, given: RuleCase): readonly PlacedFault[] {
  const options = rule.options?.parse(given.options ?? {});
  const kinds = kindsOf(rule, options);
  const podField = templatePaths.get(groupKind(object));
  const pod = podField && viewPod(valueAt(object, podField) as PodTemplate, podField.length > 0);
  const context = {
    namespace: { name: 'default', labels: {} },
    replacement: false,
    limitRanges: [],
    teams: { label: 'team' },
    podSecurityVersion: Infinity,
    images: offlineImages,
  };
  return new RuleRunner({ ...context, ...given, object }, podField ?? []).run(
    rule,
    options,
    object,
    coversKind(kinds, groupKind(object)),
    pod,
  );
}

/**
 * Runs a rule on an object, for a test. Throws unless the rule leaves its input alone, declares its default, mends what
 * it offers to mend, and has nothing more to change on a second pass.
 */
export function checkRule(rule: Rule, object: KubeObject, given: RuleCase = {}): RuleResult {
  const input = deepFreeze(structuredClone(object));
  const faults = faultsIn(rule, input, given);
  const mendable = faults.filter((fault) => fault.default?.length);
  if (mendable.length > 0 && !rule.default)
    throw new Error(`${rule.id} reports a default, but has no \`default\` text`);
  const mended = deepFreeze(mendable.flatMap((fault) => fault.default!).reduce(applyEdit, input));
  const paths = new Set(mendable.map((fault) => formatPath(fault.field)));
  const left = faultsIn(rule, mended, given).find(
    (fault) => fault.default?.length || paths.has(formatPath(fault.field)),
  );
  if (left) throw new Error(`${rule.id} still reports ${formatPath(left.field)} after its default`);
  return { faults: faults.map((fault) => `${formatPath(fault.field)} ${fault.problem}`), mended };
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
