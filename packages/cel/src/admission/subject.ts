import {
  builtInKinds,
  groupKind,
  nameOf,
  pluralOf,
  podOfTemplate,
  withNameLabel,
  withServerDefaults,
} from '@gatehouse/kube';
import type { KubeObject, Labels, PodView } from '@gatehouse/kube';
import type { RuleContext, RuleRequest } from '@gatehouse/rules';
import { CelError } from '../language/errors.ts';
import type { Value } from '../language/values.ts';

export const NAMESPACE_FIELDS = [
  'name',
  'uid',
  'labels',
  'annotations',
  'finalizers',
  'creationTimestamp',
  'deletionTimestamp',
]
  .map((field) => `metadata.${field}`)
  .concat('spec', 'status');

export type Fact = 'request' | 'namespace';

/** Every policy in a pass is shown the same object, so it is worked out once. */
const shown = new WeakMap<object, KubeObject>();

function remembered(key: object, make: () => KubeObject): KubeObject {
  if (!shown.has(key)) shown.set(key, make());
  return shown.get(key)!;
}

/** What one policy is asked about: an object, or the Pod that a template will become. */
export class Subject {
  readonly groupKind: string;
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly operation: RuleRequest['operation'];
  readonly subResource: string;
  /** A fact that the running expression asked for in vain. Whatever error came of that is no verdict. */
  lacked: Fact | undefined;
  hasReadRequest = false;
  readonly #context: RuleContext;
  readonly #template: PodView | undefined;

  constructor(context: RuleContext, template?: PodView) {
    const { apiVersion, kind } = template ? { apiVersion: 'v1', kind: 'Pod' } : context.object;
    this.groupKind = groupKind({ apiVersion, kind });
    this.group = this.groupKind.slice(0, -kind.length - 1);
    this.version = apiVersion.slice(apiVersion.indexOf('/') + 1);
    this.kind = kind;
    this.operation = (template ? undefined : context.arrival.operation) ?? 'CREATE';
    this.subResource = template ? '' : context.arrival.subResource;
    this.#context = context;
    this.#template = template;
  }

  get isNamespaced(): boolean {
    return builtInKinds.get(this.groupKind)?.isNamespaced ?? this.namespace !== '';
  }

  get namespace(): string {
    return this.#context.namespace.name;
  }

  get name(): string {
    return nameOf(this.written);
  }

  /** The object as the API server shows it to a policy, also when it is about to be deleted. */
  get written(): KubeObject {
    const { object, arrival, limitRanges } = this.#context;
    const template = this.#template;
    // The API server gives an object its uid after its defaults, and before it is validated.
    if (!template && (object.metadata?.uid || this.operation === 'CONNECT')) return object;
    return remembered(template ?? arrival, () =>
      withServerDefaults(template ? podOfTemplate(object, template) : object, this.namespace, limitRanges),
    );
  }

  get object(): KubeObject | null {
    if (this.operation === 'CONNECT') return this.#request().options ?? null;
    return this.operation === 'DELETE' ? null : this.written;
  }

  get oldObject(): KubeObject | null {
    const old = this.operation === 'CREATE' ? undefined : this.#request().oldObject;
    if (!old || old.metadata?.uid) return old ?? null;
    return remembered(old, () => withServerDefaults(old, this.namespace, this.#context.limitRanges));
  }

  /** Matching looks at these for every binding with a selector, so the look alone must not tie findings to the request. */
  get oldLabels(): Labels | undefined {
    if (this.operation !== 'UPDATE') return undefined;
    const context = this.#context as RuleContext & { hasReadRequest: boolean };
    const { hasReadRequest } = context;
    const labels = context.request?.oldObject?.metadata?.labels ?? {};
    context.hasReadRequest = hasReadRequest;
    return labels;
  }

  /** The label that holds the namespace's name is known even where the others are not. */
  get namespaceLabels(): { labels: Labels; isKnown: boolean } {
    const { name, labels } = this.#context.namespace;
    return { labels: withNameLabel(name, labels ?? {}), isKnown: labels !== undefined };
  }

  /** `whole` is for a policy that reads more than the name and the labels, and so has the Namespace in its `reads`. */
  namespaceObject(whole: boolean): Value {
    if (!this.isNamespaced) return null;
    const { namespace: name } = this;
    const { labels, isKnown } = this.namespaceLabels;
    if (whole) {
      const [found] = this.#context.cluster.find('/Namespace', 'metadata.name', name);
      // A Namespace that was made a moment ago may not have come through the watch, and that must not admit the object.
      if (!found && isKnown) throw new Error(`the Namespace ${name} has not been read`);
      if (!found) this.#lack('namespace');
      return {
        ...(found as object),
        metadata: { ...(found.metadata as object), labels, namespace: undefined },
      };
    }
    const labelsNow = (): Value => (isKnown ? labels : this.#lack('namespace'));
    return {
      metadata: {
        name,
        get labels() {
          return labelsNow();
        },
      },
    };
  }

  /** Only the fields that the object does not give away count as a read of the request. */
  get request(): Value {
    const { group, version, kind, name, operation, subResource } = this;
    const resource = {
      group,
      version,
      resource: builtInKinds.get(this.groupKind)?.resource ?? this.#context.arrival.resource ?? pluralOf(kind),
    };
    const kindSent = { group, version, kind: operation === 'CONNECT' ? (this.object?.kind ?? kind) : kind };
    const request = (): RuleRequest => this.#request();
    // An edit's old object is judged as an UPDATE too, so its findings would pass for those of this one.
    const readOperation = (): string => (operation === 'UPDATE' ? request().operation : operation);
    return {
      kind: kindSent,
      resource,
      subResource: subResource || undefined,
      requestKind: kindSent,
      requestResource: resource,
      requestSubResource: subResource || undefined,
      name,
      namespace: this.isNamespaced ? this.namespace : kind === 'Namespace' ? name : undefined,
      get operation() {
        return readOperation();
      },
      get userInfo() {
        const { user, groups, details } = request();
        return { username: user, groups, uid: details?.userUid, extra: details?.userExtra } as Value;
      },
      get dryRun() {
        return request().dryRun === true;
      },
      get options() {
        return (request().details?.operationOptions ?? null) as Value;
      },
    };
  }

  /** A template's Pods will be sent by a controller, and not by whoever sends the template. */
  #request(): RuleRequest {
    if (this.#template || !this.#context.arrival.operation) this.#lack('request');
    this.hasReadRequest = true;
    return this.#context.request!;
  }

  #lack(fact: Fact): never {
    this.lacked ??= fact;
    throw new CelError('evaluation', `the ${fact} is not known`);
  }
}
