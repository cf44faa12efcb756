import * as z from 'zod';
import type { PodView } from '@gatehouse/kube';
import { defineRule } from '../rule.ts';

const absolute = z.string().startsWith('/', { error: 'must be an absolute path' });
const allowedPath = z
  .union([absolute, z.strictObject({ path: absolute, readOnly: z.boolean().default(false) })])
  .transform((entry) => (typeof entry === 'string' ? { path: entry, readOnly: false } : entry));

function isWithin(path: string, folder: string): boolean {
  return !path.split('/').includes('..') && `${path}/`.startsWith(folder.replace(/\/?$/, '/'));
}

function writableVolumes({ containers }: PodView): Set<string> {
  const mounts = containers.flatMap(({ container, type }) =>
    type === 'ephemeral' ? [] : (container.volumeMounts ?? []),
  );
  return new Set(mounts.filter(({ readOnly }) => readOnly !== true).map(({ name }) => name));
}

export const hostPath = defineRule({
  id: 'host-path',
  summary: "Pods do not mount the node's files.",
  why: "A hostPath volume can expose the node's credentials and the container runtime's socket.",
  severity: 'critical',
  example: {
    fails: { spec: { volumes: [{ name: 'data', hostPath: { path: '/var/data' } }] } },
    passes: { spec: { volumes: [{ name: 'data', emptyDir: {} }] } },
  },
  level: 'baseline',
  options: z.strictObject({
    allow: z
      .array(allowedPath)
      .default([])
      .describe(
        'Paths that anyone may mount, with all that is below them. `{ path, readOnly: true }` allows only read-only mounts. At the restricted level, `volume-types` still refuses them',
      ),
  }),
  checkPod(pod, report, { options }) {
    let writable: Set<string> | undefined;
    pod.spec.volumes?.forEach((volume, index) => {
      if (volume.hostPath == null) return;
      const entries = options.allow.filter(({ path }) => isWithin(volume.hostPath!.path ?? '', path));
      if (entries.some(({ readOnly }) => !readOnly || !(writable ??= writableVolumes(pod)).has(volume.name))) return;
      report({
        field: ['spec', 'volumes', index, 'hostPath'],
        problem: `is ${volume.hostPath.path}`,
        fix:
          entries.length > 0
            ? 'set readOnly on each of its mounts'
            : `use an emptyDir or a PersistentVolumeClaim${options.allow.map(({ path }) => `, or ${path}`).join('')}`,
        about: volume.hostPath.path,
        supersededBy: ['volume-types'],
      });
    });
  },
  // A debug container joins a Pod whose volumes are not judged again.
  checkContainer({ volumeMounts }, report, { options, pod, view }) {
    if (view.type !== 'ephemeral') return;
    volumeMounts?.forEach(({ name, readOnly }, index) => {
      const path = pod.spec.volumes?.find((volume) => volume.name === name)?.hostPath?.path;
      const entries = path === undefined ? [] : options.allow.filter((entry) => isWithin(path, entry.path));
      if (readOnly === true || entries.length === 0 || !entries.every((entry) => entry.readOnly)) return;
      report({ field: ['volumeMounts', index], problem: `can write to ${path}`, fix: 'set readOnly', about: path });
    });
  },
});
