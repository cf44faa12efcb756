import { defineRule } from '../rule.ts';
import { runsOnce, type Volume } from '@gatehouse/kube';

const fix = 'mount it as a whole volume, and read the file';
const problem = 'is read once, at start';

function holdsConfig({ secret, configMap, projected }: Volume): boolean {
  return (secret ?? configMap ?? projected) != null;
}

export const staleConfig = defineRule({
  id: 'stale-config',
  summary: 'Secrets and ConfigMaps are mounted so that changes arrive.',
  why: 'A value passed by env or `subPath` keeps its old content after a rotation.',
  severity: 'low',
  example: {
    fails: { envFrom: [{ secretRef: { name: 'db' } }] },
    passes: { volumeMounts: [{ name: 'db', mountPath: '/run/db' }] },
  },
  checkContainer({ env, envFrom, volumeMounts }, report, { pod, view }) {
    if (view.type === 'init' || view.type === 'ephemeral' || runsOnce(pod)) return;
    env?.forEach(({ name, valueFrom }, index) => {
      if (valueFrom?.secretKeyRef ?? valueFrom?.configMapKeyRef)
        report({ field: ['env', index, 'valueFrom'], problem, fix, about: name });
    });
    envFrom?.forEach(({ secretRef, configMapRef }, index) => {
      // Kustomize ends a generated name in a hash of the content, which would make each release a new finding.
      const source = (secretRef ?? configMapRef)?.name?.replace(/-[245-9bcdfghkmt]{10}$/, '');
      report({ field: ['envFrom', index], problem, fix, about: `envFrom ${source}` });
    });
    let configVolumes: Set<string> | undefined;
    volumeMounts?.forEach(({ name, mountPath, subPath, subPathExpr }, index) => {
      if (!subPath && !subPathExpr) return;
      configVolumes ??= new Set(pod.spec.volumes?.filter(holdsConfig).map((volume) => volume.name));
      if (configVolumes.has(name))
        report({ field: ['volumeMounts', index, subPath ? 'subPath' : 'subPathExpr'], problem, fix, about: mountPath });
    });
  },
});
