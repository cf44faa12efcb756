import { defineRule } from '../rule.ts';
import { runsOnce } from '@gatehouse/kube';

const fix = 'mount it as a whole volume, and read the file';
const problem = 'is read once, at start';

export const staleConfig = defineRule({
  id: 'stale-config',
  summary: 'Secrets and ConfigMaps are mounted so that changes arrive.',
  why: 'A value passed by env or `subPath` keeps its old content after a rotation.',
  example: {
    fails: { envFrom: [{ secretRef: { name: 'db' } }] },
    passes: { volumeMounts: [{ name: 'db', mountPath: '/run/db' }] },
  },
  checkContainer({ env, envFrom, volumeMounts }, report, { pod, view }) {
    if (view.type === 'init' || view.type === 'ephemeral' || runsOnce(pod)) return;
    env?.forEach(({ valueFrom }, index) => {
      if (valueFrom?.secretKeyRef ?? valueFrom?.configMapKeyRef)
        report({ field: ['env', index, 'valueFrom'], problem, fix });
    });
    envFrom?.forEach((_, index) => report({ field: ['envFrom', index], problem, fix }));
    volumeMounts?.forEach(({ name, subPath, subPathExpr }, index) => {
      const volume = (subPath || subPathExpr) && pod.spec.volumes?.find((candidate) => candidate.name === name);
      if (volume && (volume.secret ?? volume.configMap ?? volume.projected)) {
        report({ field: ['volumeMounts', index, subPath ? 'subPath' : 'subPathExpr'], problem, fix });
      }
    });
  },
});
