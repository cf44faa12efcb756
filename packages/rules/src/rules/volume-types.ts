import { valueAt } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';

const ALLOWED = new Set([
  'name',
  'configMap',
  'csi',
  'downwardAPI',
  'emptyDir',
  'ephemeral',
  'image',
  'persistentVolumeClaim',
  'projected',
  'secret',
]);

/** The fields, across the volume types, that say which storage is attached. */
const PLACES = [
  ...['server', 'endpoints', 'monitors', 'targetPortal', 'iqn', 'targetWWNs', 'lun', 'driver', 'repository'],
  ...['pool', 'image', 'volumeID', 'volumeName', 'volumePath', 'pdName', 'diskURI', 'shareName', 'path'],
];

function describeSource(type: string, source: unknown): string {
  return [type, ...PLACES.flatMap((key) => (valueAt(source, [key]) as string | string[] | undefined) ?? [])].join(' ');
}

export const volumeTypes = defineRule({
  id: 'volume-types',
  summary: 'Pods use only the volume types that need no trust.',
  why: 'Other types let a Pod choose which storage the node attaches.',
  example: {
    fails: { spec: { volumes: [{ name: 'data', nfs: { server: 'nas.example', path: '/' } }] } },
    passes: { spec: { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] } },
  },
  level: 'restricted',
  checkPod({ spec }, report) {
    spec.volumes?.forEach((volume, index) => {
      for (const source in volume) {
        if (ALLOWED.has(source) || volume[source] == null) continue;
        report({
          field: ['spec', 'volumes', index, source],
          problem: 'is set',
          fix: 'use an emptyDir or a PersistentVolumeClaim',
          about: describeSource(source, volume[source]),
        });
      }
    });
  },
});
