import type { ContainerView, FieldPath, KubeObject, PodView } from '@gatehouse/kube';
import type { ImageFacts } from './image-facts.ts';
import type { ClusterView, Rule, RuleContext, RuleRequest } from './rule.ts';

/** A rule with the settings that a policy gives it. */
export interface ConfiguredRule {
  rule: Rule;
  options: unknown;
  /** The kinds that its `checkObject` gets. */
  kinds: readonly string[];
  /** Whether its default may be applied. */
  mayDefault: boolean;
}

/** What is kept of the objects of one kind. */
export interface ObjectsOfKind {
  list(namespace: string): readonly KubeObject[];
  find(field: string, value: string | number | boolean, namespace?: string): readonly KubeObject[];
}

/** One object, as every rule is shown it. */
export interface RuleInput extends Omit<RuleContext, 'options' | 'cluster'> {
  /** `group/Kind`. */
  groupKind: string;
  /** Absent if the object has no Pod, or if its Pod is not to be checked. */
  pod: PodView | undefined;
  /** When set, only these containers and image volumes are checked. Each is named as by `holderOf`. */
  containers?: ReadonlySet<string>;
  /** True for an object that is stored already, so that no request for it is still to come. */
  stored?: boolean;
  imageFacts(rule: Rule): ImageFacts;
  objectsOf(kind: string): ObjectsOfKind;
}

/** Each rule gets a context of its own, so that it cannot change what another sees. */
export class Context implements RuleContext {
  readonly options: unknown;
  readonly object: RuleContext['object'];
  readonly podField: FieldPath;
  readonly namespace: RuleContext['namespace'];
  readonly replacement: boolean;
  readonly arrival: RuleContext['arrival'];
  readonly limitRanges: RuleContext['limitRanges'];
  readonly teams: RuleContext['teams'];
  readonly podSecurityVersion: number;
  readonly mayDefault: boolean;
  readonly pod: PodView | undefined;
  view: ContainerView | undefined;
  hasReadRequest = false;
  private readonly rule: Rule;
  private readonly input: RuleInput;

  constructor({ rule, options, mayDefault }: ConfiguredRule, input: RuleInput) {
    this.options = options;
    this.object = input.object;
    this.podField = input.podField;
    this.namespace = input.namespace;
    this.replacement = input.replacement;
    this.arrival = input.arrival;
    this.limitRanges = input.limitRanges;
    this.teams = input.teams;
    this.podSecurityVersion = input.podSecurityVersion;
    this.mayDefault = mayDefault;
    this.pod = input.pod;
    this.rule = rule;
    this.input = input;
  }

  get request(): RuleRequest | undefined {
    this.hasReadRequest = true;
    return this.input.request;
  }

  get images(): ImageFacts {
    return this.input.imageFacts(this.rule);
  }

  get cluster(): ClusterView {
    const objectsOf = (kind: string, field?: string): ObjectsOfKind => {
      const fields = this.rule.reads?.[kind];
      if (!fields || (field !== undefined && !fields.includes(field)))
        throw new Error(`${[kind, field].join(' ').trim()} is not in its reads`);
      return this.input.objectsOf(kind);
    };
    return {
      list: (kind, namespace) => objectsOf(kind).list(namespace),
      find: (kind, field, value, namespace) => objectsOf(kind, field).find(field, value, namespace),
    };
  }
}
