import { setFlagsFromString } from 'node:v8';
import type { Survey } from '@gatehouse/audit';
import { EXCLUDED_NAMESPACES, scanCluster, type ScanOptions } from '@gatehouse/audit/cluster';
import type { ClusterClient } from '@gatehouse/cluster';
import type { Policy } from '@gatehouse/policy';
import { withImages } from '../open-images.ts';

export { findOperatorUsers } from '@gatehouse/audit/cluster';
export { ClusterClient } from '@gatehouse/cluster';

export interface ClusterOptions {
  kubeconfig?: string;
  context?: string;
  excludeNamespace?: string[];
  offline?: boolean;
}

/** One line that is rewritten on a terminal; elsewhere, a line every five seconds. */
function showProgress(): { update: (kind: string, objects: number) => void; end: () => void } {
  const { stderr } = process;
  let shown = Date.now();
  return {
    update(kind, objects) {
      const line = `Read ${objects} objects, now at ${kind}`;
      if (stderr.isTTY) stderr.write(`\r${line}\x1b[K`);
      if (stderr.isTTY || Date.now() - shown < 5000) return;
      shown = Date.now();
      stderr.write(`${line}\n`);
    },
    end: () => void (stderr.isTTY && stderr.write('\r\x1b[K')),
  };
}

export function surveyCluster(
  client: ClusterClient,
  policy: Policy,
  options: ClusterOptions,
  { quiet, ...scan }: { quiet?: boolean } & Pick<ScanOptions, 'forPlan' | 'manifests'> = {},
): Promise<Survey> {
  // Nearly all of each page is garbage at once, but V8 would answer that traffic by growing its heap severalfold.
  setFlagsFromString('--semi-space-growth-factor=1 --heap-growing-percent=50');
  const progress = quiet ? undefined : showProgress();
  const excluded = options.excludeNamespace ?? EXCLUDED_NAMESPACES;
  return withImages(policy, !options.offline, (images) =>
    scanCluster(client, policy, { ...scan, images, excluded, onProgress: progress?.update }),
  ).finally(progress?.end);
}
