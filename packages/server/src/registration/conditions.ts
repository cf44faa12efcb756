// The CEL of the entries' match conditions. JSON's strings and lists are CEL's too.
import { DIGESTS_ANNOTATION } from '@gatehouse/cluster/facts';
import { CLEANERS, type Policy } from '@gatehouse/policy';
import { readsWorkloadMetadata, scaledJudgedIfUnowned, scaledUnjudged } from './needs.ts';

const SCALING_FIELDS = ['replicas', 'parallelism', 'suspend', 'paused', 'schedulingGates'];
const BOOKKEEPING_ANNOTATIONS = [
  'kubectl.kubernetes.io/last-applied-configuration',
  'deployment.kubernetes.io/desired-replicas',
  'deployment.kubernetes.io/max-replicas',
  'deployment.kubernetes.io/revision',
  'deployment.kubernetes.io/revision-history',
  'controller.kubernetes.io/pod-deletion-cost',
];

const CHANGES_CONTENT =
  'object.exists(k, !(k in ["metadata", "spec", "status", "revision"]) && object[?k] != oldObject[?k])' +
  ' || oldObject.exists(k, k != "status" && !(k in object))';

const GAINS_CONTROLLER =
  'request.kind.kind != "Pod" && object.metadata.?ownerReferences.orValue([]).exists(r, r.?controller.orValue(false)' +
  ' && !oldObject.metadata.?ownerReferences.orValue([]).exists(o, o.uid == r.uid && o.?controller.orValue(false)))';

const CHANGES_SCALE = SCALING_FIELDS.map((field) => `object.?spec.?${field} != oldObject.?spec.?${field}`).join(' || ');

const HAS_CONTROLLER = 'object.metadata.?ownerReferences.orValue([]).exists(r, r.?controller.orValue(false))';

/** A starting API server writes its own roles, and must not wait for us. */
export const NOT_THE_API_SERVER = 'request.userInfo.username != "system:apiserver"';

export function notInGroups(groups: readonly string[]): string {
  return `!(has(request.userInfo.groups) && request.userInfo.groups.exists(g, g in ${JSON.stringify(groups)}))`;
}

/** The engine passes these deletions, so they are not sent, and go on while Gatehouse is down. */
export const NOT_CLEANING_UP = [
  '!has(oldObject.metadata.deletionTimestamp)',
  `!(request.userInfo.username in ${JSON.stringify(CLEANERS.users)})`,
  notInGroups(CLEANERS.groups),
].join(' && ');

function changesMapping(path: string, ignoredKeys: readonly string[]): string {
  const [now, old] = [`object${path}.orValue({})`, `oldObject${path}.orValue({})`];
  const counts = `!(k in ${JSON.stringify(ignoredKeys)})`;
  return `${now}.exists(k, ${counts} && ${now}[?k] != ${old}[?k]) || ${old}.exists(k, ${counts} && !(k in ${now}))`;
}

function isKind(groupKinds: readonly string[]): string {
  return `request.kind.group + "/" + request.kind.kind in ${JSON.stringify(groupKinds)}`;
}

function changesKey(map: 'labels' | 'annotations', key: string): string {
  const field = `.metadata.?${map}[?${JSON.stringify(key)}]`;
  return `object${field} != oldObject${field}`;
}

/** Whether an UPDATE touches what is judged. Finalizers and most scaling do not, so they work while Gatehouse is down. */
export function changesWhatIsJudged(policy: Policy): string {
  const workloads = [...policy.templatePaths.keys()].filter((kind) => kind !== '/PodTemplate');
  const isWorkload = isKind(workloads);
  const unowned = scaledJudgedIfUnowned(policy);
  const changesMetadata = [
    changesMapping('.metadata.?labels', []),
    changesMapping('.metadata.?annotations', BOOKKEEPING_ANNOTATIONS),
  ].join(' || ');
  return [
    changesMapping('.?spec', SCALING_FIELDS),
    CHANGES_CONTENT,
    changesKey('annotations', DIGESTS_ANNOTATION),
    changesKey('labels', policy.teams.label),
    GAINS_CONTROLLER,
    `!(${isKind(scaledUnjudged(policy))}) && (${CHANGES_SCALE})`,
    ...(unowned.length > 0 ? [`${isKind(unowned)} && !${HAS_CONTROLLER} && (${CHANGES_SCALE})`] : []),
    readsWorkloadMetadata(policy) ? changesMetadata : `!(${isWorkload}) && (${changesMetadata})`,
  ].join('\n|| ');
}

/** Whether the request is in a namespace that matches one of these globs. A label selector cannot say that. */
export function inNamespaces(globs: readonly string[]): string {
  const patterns = globs.map((glob) => glob.replace(/[^\w*-]/g, '\\$&').replaceAll('*', '.*'));
  const expression = JSON.stringify(`^(${patterns.join('|')})$`);
  return `(has(request.namespace) && request.namespace != "" && request.namespace.matches(${expression}))`;
}
