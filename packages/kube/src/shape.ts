import type { FieldPath } from './edit.ts';
import { parseQuantity } from './quantity.ts';

// Written by hand, because this runs on every review and a schema library would copy the object.

export interface ShapeFault {
  field: FieldPath;
  problem: string;
}

/** This leaves room for a placeholder in a manifest that has yet to be rendered. */
const MAX_NAME_LENGTH = 253;
/** A container with GPUs, network devices and huge pages names about ten. */
const MAX_RESOURCES = 64;

type Shape = (value: unknown) => ShapeFault | undefined;

function wrong(expected: string, value: unknown): ShapeFault {
  const found =
    value === null
      ? 'empty'
      : Array.isArray(value)
        ? 'a list'
        : typeof value === 'object'
          ? 'a mapping'
          : `a ${typeof value}`;
  return { field: [], problem: `must be ${expected}, but is ${found}` };
}

function below(step: string | number, { field, problem }: ShapeFault): ShapeFault {
  return { field: [step, ...field], problem };
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const text: Shape = (value) => (typeof value === 'string' ? undefined : wrong('a string', value));
const flag: Shape = (value) => (typeof value === 'boolean' ? undefined : wrong('true or false', value));
const integer: Shape = (value) => (Number.isInteger(value) ? undefined : wrong('a whole number', value));
const quantity: Shape = (value) =>
  parseQuantity(value) === undefined
    ? { field: [], problem: 'must be a quantity, such as 512Mi, 1G or 100m' }
    : undefined;

function list(item: Shape): Shape {
  return (value) => {
    if (!Array.isArray(value)) return wrong('a list', value);
    for (let index = 0; index < value.length; index++) {
      const fault = value[index] === null && item === text ? undefined : item(value[index]);
      if (fault) return below(index, fault);
    }
    return undefined;
  };
}

/** A null field is an absent one. */
function mapping(shapeOf: (key: string) => Shape | undefined): Shape {
  return (value) => {
    if (!isMapping(value)) return wrong('a mapping', value);
    for (const key in value) {
      const shape = shapeOf(key);
      const child = shape && value[key];
      const fault = child == null ? undefined : shape!(child);
      if (fault) return below(key, fault);
    }
    return undefined;
  };
}

function fields(shapes: Record<string, Shape>): Shape {
  const known = new Map(Object.entries(shapes));
  return mapping((key) => known.get(key));
}

/** A container's name is repeated in each of its findings. Kubernetes allows 63 characters, but checks that after us. */
const containerName: Shape = (value) =>
  typeof value === 'string' && value.length > MAX_NAME_LENGTH
    ? { field: [], problem: 'must be no more than 63 characters' }
    : text(value);
const texts = list(text);
const labels = mapping(() => text);
const resourceList = mapping(() => quantity);
const podResourceList: Shape = (value) =>
  isMapping(value) && Object.keys(value).length > MAX_RESOURCES
    ? { field: [], problem: `has more than ${MAX_RESOURCES} resources, which is the most that Gatehouse checks` }
    : resourceList(value);
const resources = fields({ limits: podResourceList, requests: podResourceList });
const named = fields({ name: text });
const host = fields({ host: text });
const handler = fields({ httpGet: host, tcpSocket: host });
const securityContext = fields({
  runAsNonRoot: flag,
  runAsUser: integer,
  privileged: flag,
  allowPrivilegeEscalation: flag,
  readOnlyRootFilesystem: flag,
  procMount: text,
  seccompProfile: fields({ type: text }),
  appArmorProfile: fields({ type: text }),
  seLinuxOptions: labels,
  windowsOptions: fields({ hostProcess: flag, runAsUserName: text }),
  capabilities: fields({ add: texts, drop: texts }),
  sysctls: list(named),
});
const containers = list(
  fields({
    name: containerName,
    image: text,
    imagePullPolicy: text,
    command: texts,
    args: texts,
    env: list(fields({ name: text, value: text, valueFrom: fields({ secretKeyRef: named, configMapKeyRef: named }) })),
    envFrom: list(fields({ secretRef: named, configMapRef: named })),
    ports: list(fields({ hostPort: integer, containerPort: integer })),
    volumeMounts: list(named),
    resources,
    securityContext,
    livenessProbe: handler,
    readinessProbe: handler,
    startupProbe: handler,
    lifecycle: fields({ postStart: handler, preStop: handler }),
  }),
);
const metadata = fields({
  name: text,
  generateName: text,
  namespace: text,
  labels,
  annotations: labels,
  ownerReferences: list(fields({ apiVersion: text, kind: text, name: text, uid: text, controller: flag })),
});

/** The first field that rules read and that has the wrong type, in a Pod or a pod template. */
export const checkPodShape: Shape = fields({
  metadata,
  spec: fields({
    containers,
    initContainers: containers,
    ephemeralContainers: containers,
    volumes: list(
      fields({ name: text, image: fields({ reference: text, pullPolicy: text }), hostPath: fields({ path: text }) }),
    ),
    imagePullSecrets: list(named),
    serviceAccountName: text,
    automountServiceAccountToken: flag,
    tolerations: list(fields({ key: text, operator: text })),
    resources,
    securityContext,
    hostNetwork: flag,
    hostPID: flag,
    hostIPC: flag,
    hostUsers: flag,
    os: named,
  }),
});

const limitItem = fields({
  type: text,
  default: resourceList,
  defaultRequest: resourceList,
  min: resourceList,
  max: resourceList,
  maxLimitRequestRatio: resourceList,
});
const role = fields({
  metadata,
  rules: list(fields({ apiGroups: texts, resources: texts, verbs: texts, resourceNames: texts })),
});
const reference = fields({ kind: text, name: text, namespace: text });
const binding = fields({ metadata, roleRef: reference, subjects: list(reference) });
const selector = fields({ matchLabels: labels, matchExpressions: list(fields({ key: text, values: texts })) });
const anyObject = fields({ metadata });
const objectShapes = new Map([
  ['/Service', fields({ metadata, spec: fields({ type: text, loadBalancerClass: text, externalIPs: texts }) })],
  ['/LimitRange', fields({ metadata, spec: fields({ limits: list(limitItem) }) })],
  [
    'networking.k8s.io/Ingress',
    fields({
      metadata,
      spec: fields({ ingressClassName: text, rules: list(host), tls: list(fields({ hosts: texts })) }),
    }),
  ],
  ['rbac.authorization.k8s.io/Role', role],
  ['rbac.authorization.k8s.io/ClusterRole', role],
  ['rbac.authorization.k8s.io/RoleBinding', binding],
  ['rbac.authorization.k8s.io/ClusterRoleBinding', binding],
  ['policy/PodDisruptionBudget', fields({ metadata, spec: fields({ selector }) })],
]);

/** The same for what lies outside the pod template, in an object of this `group/Kind`. */
export function checkObjectShape(object: unknown, groupKind: string): ShapeFault | undefined {
  return (objectShapes.get(groupKind) ?? anyObject)(object);
}
