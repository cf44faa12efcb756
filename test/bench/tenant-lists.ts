// Everything in an object that a tenant can make long. Where a rule reads the entries, they are ones that it reports.
import type { KubeObject } from '@gatehouse/kube';
import { container, PINNED, SECURE, type Shape } from '../harness/objects.ts';
import { variables } from './inputs.ts';

export type TenantList = {
  /** How many entries a large but ordinary object has. */
  usual: number;
  /** The most that the engine judges, if it has a limit of its own on these. */
  most?: number;
} & ({ pod(count: number): Shape } | { object(count: number): KubeObject });

const list = <Item>(count: number, item: (n: number) => Item): Item[] =>
  Array.from({ length: count }, (_, n) => item(n));
const mapping = (count: number, key: (n: number) => string, value: unknown): object =>
  Object.fromEntries(list(count, (n) => [key(n), value]));
const inContainer = (usual: number, fields: (count: number) => object): TenantList => ({
  usual,
  pod: (count) => ({ container: fields(count) }),
});
const inSpec = (usual: number, fields: (count: number) => object, most?: number): TenantList => ({
  usual,
  most,
  pod: (count) => ({ spec: fields(count) }),
});
const inMetadata = (usual: number, fields: (count: number) => object): TenantList => ({
  usual,
  pod: (count) => ({ metadata: fields(count) }),
});
const inKind = (apiVersion: string, kind: string, fields: (count: number) => object): TenantList => ({
  usual: 20,
  object: (count) => ({ apiVersion, kind, metadata: { namespace: 'shop', name: 'web' }, ...fields(count) }),
});
const inRole = (rules: (count: number) => object[]): TenantList =>
  inKind('rbac.authorization.k8s.io/v1', 'Role', (count) => ({ rules: rules(count) }));
const inWidget = (spec: (count: number) => unknown): TenantList =>
  inKind('example.test/v1', 'Widget', (count) => ({ spec: spec(count) }));
const limitsOnly = (n: number): object => ({
  name: `c${n}`,
  image: PINNED,
  resources: { limits: { cpu: '1', memory: '64Mi' } },
});
const nested = (depth: number): unknown => JSON.parse(`${'{"a":'.repeat(depth)}0${'}'.repeat(depth)}`);

/** `host` is a registry on loopback that has every tag. */
export function tenantLists(host: string): Record<string, TenantList> {
  return {
    'Containers with only limits': inSpec(5, (count) => ({ containers: list(count, limitsOnly) }), 250),
    'Init containers': inSpec(5, (count) => ({ initContainers: list(count, limitsOnly) }), 249),
    'Ephemeral containers': inSpec(
      2,
      (count) => ({ ephemeralContainers: list(count, (n) => ({ name: `e${n}`, image: PINNED })) }),
      249,
    ),
    'Distinct tags': inSpec(
      5,
      (count) => ({ containers: list(count, (n) => container({ name: `c${n}`, image: `${host}/app:${count}-${n}` })) }),
      250,
    ),
    'Image volumes': inSpec(
      2,
      (count) => ({
        volumes: list(count, (n) => ({ name: `v${n}`, image: { reference: `${host}/data:${count}-${n}` } })),
      }),
      249,
    ),
    env: inContainer(30, (count) => ({ env: variables(count) })),
    'env, with credentials': inContainer(30, (count) => ({
      env: list(count, (n) => ({ name: `DB${n}_PASSWORD`, value: 'hunter2' })),
    })),
    envFrom: inContainer(5, (count) => ({ envFrom: list(count, (n) => ({ configMapRef: { name: `c${n}` } })) })),
    'Host ports': inContainer(5, (count) => ({
      ports: list(count, (n) => ({ containerPort: 1 + (n % 65_535), hostPort: 1 + (n % 65_535) })),
    })),
    'Mounts with subPath': {
      usual: 10,
      pod: (count) => ({
        container: { volumeMounts: list(count, (n) => ({ name: `v${n % 1000}`, mountPath: `/${n}`, subPath: 'a' })) },
        spec: { volumes: list(Math.min(count, 1000), (n) => ({ name: `v${n}`, configMap: { name: `c${n}` } })) },
      }),
    },
    Volumes: inSpec(
      10,
      (count) => ({ volumes: list(count, (n) => ({ name: `v${n}`, nfs: { server: 'a', path: '/' } })) }),
      1000,
    ),
    'Host paths, excepted': inSpec(
      10,
      (count) => ({ volumes: list(count, (n) => ({ name: `v${n}`, hostPath: { path: `/${n}` } })) }),
      1000,
    ),
    Capabilities: inContainer(5, (count) => ({
      securityContext: { ...SECURE, capabilities: { add: list(count, (n) => `C${n}`) } },
    })),
    'Dropped capabilities': inContainer(5, (count) => ({
      securityContext: { ...SECURE, capabilities: { drop: list(count, (n) => `C${n}`) } },
    })),
    Sysctls: inSpec(5, (count) => ({
      securityContext: { sysctls: list(count, (n) => ({ name: `kernel.s${n}`, value: '1' })) },
    })),
    'Pull secrets': {
      usual: 2,
      pod: (count) => ({
        container: { image: `${host}/app:1` },
        spec: { imagePullSecrets: list(count, (n) => ({ name: `s${n}` })) },
      }),
    },
    'command and args': inContainer(10, (count) => ({
      command: list(count, (n) => `c${n}`),
      args: list(count, (n) => `--password=${n}`),
    })),
    Resources: inContainer(3, (count) => ({ resources: { limits: mapping(count, (n) => `example.test/r${n}`, '1') } })),
    'Containers with 64 resources each': inSpec(
      2,
      (count) => ({
        containers: list(count, (n) =>
          container({ name: `c${n}`, resources: { limits: mapping(64, (key) => `example.test/r${n}-${key}`, '1') } }),
        ),
      }),
      250,
    ),
    Tolerations: inSpec(5, (count) => ({ tolerations: list(count, (n) => ({ key: `k${n}`, operator: 'Exists' })) })),
    Annotations: inMetadata(10, (count) => ({ annotations: mapping(count, (n) => `example.test/a${n}`, 'a') })),
    'AppArmor annotations': inMetadata(5, (count) => ({
      annotations: mapping(count, (n) => `container.apparmor.security.beta.kubernetes.io/c${n}`, 'unconfined'),
    })),
    Labels: { usual: 10, pod: (count) => ({ labels: mapping(count, (n) => `l${n}`, 'a') }) },
    ownerReferences: inMetadata(1, (count) => ({
      ownerReferences: list(count, (n) => ({
        apiVersion: 'apps/v1',
        kind: 'ReplicaSet',
        name: `r${n}`,
        uid: `u${n}`,
        controller: n === count - 1,
      })),
    })),
    managedFields: inMetadata(5, (count) => ({
      managedFields: list(count, (n) => ({
        manager: `m${n}`,
        fieldsV1: { 'f:metadata': { 'f:labels': { [`f:l${n}`]: {} } } },
      })),
    })),
    'Long env values': inContainer(100, (count) => ({
      env: ['a=', '${', '{{', '://a:', '/a', 'é€'].map((text, n) => ({
        name: `TOKEN_${n}`,
        value: `${text.repeat(count)} =`,
      })),
    })),
    'Settings in an env value': inContainer(10, (count) => ({
      env: [{ name: 'OPTIONS', value: list(count, (n) => `x${n}key=abc`).join(' ') }],
    })),
    'A long env name': inContainer(10, (count) => ({ env: [{ name: 'aB_PASS1'.repeat(count), value: 'a' }] })),
    'A long image name': inContainer(10, (count) => ({ image: `${host}/${'a-a/'.repeat(count)}a:1` })),
    'A long container name': inContainer(10, (count) => ({
      name: 'a'.repeat(count),
      securityContext: { capabilities: { add: list(100, (n) => `C${n}`) } },
    })),
    'A long quantity': inContainer(1, (count) => ({
      resources: { limits: { cpu: `0.${'1'.repeat(count)}`, memory: '1'.repeat(count) } },
    })),
    'A long team label': {
      usual: 10,
      pod: (count) => ({ labels: { team: 'a'.repeat(count) }, spec: { hostPID: true } }),
    },
    'Text that grows sixfold when escaped': inContainer(100, (count) => ({ args: ['<'.repeat(count)] })),
    'Role rules': inRole((count) =>
      list(count, (n) => ({ apiGroups: [''], resources: ['secrets', `r${n}`], verbs: ['list'] })),
    ),
    'One long Role rule': inRole((count) => [
      {
        apiGroups: [...list(count, (n) => `g${n}`), ''],
        resources: [...list(count, (n) => `r${n}`), 'secrets'],
        verbs: [...list(count, (n) => `v${n}`), 'get'],
      },
    ]),
    'Service ports': inKind('v1', 'Service', (count) => ({
      spec: { type: 'LoadBalancer', ports: list(count, (n) => ({ name: `p${n}`, port: 1 + (n % 65_535) })) },
    })),
    'Ingress rules': inKind('networking.k8s.io/v1', 'Ingress', (count) => ({
      spec: { rules: list(count, (n) => ({ host: `h${n}.example` })) },
    })),
    'Custom kind: empty mappings': inWidget((count) => list(count, () => ({}))),
    'Custom kind: one mapping': inWidget((count) => mapping(count, (n) => `k${n}`, 0)),
    'Custom kind: mappings of one new key': inWidget((count) => list(count, (n) => ({ [`k${n}`]: 0 }))),
    'Custom kind: mappings of 7 new keys': inWidget((count) =>
      list(count, (n) => mapping(7, (key) => `k${n}-${key}`, 0)),
    ),
    'Custom kind: mappings of 127 new keys': inWidget((count) =>
      list(count, (n) => mapping(127, (key) => `k${n}-${key}`, 0)),
    ),
    'Custom kind: nested 2,000 deep': { ...inWidget((count) => list(count, () => nested(2000))), usual: 1 },
  };
}
