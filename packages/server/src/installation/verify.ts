import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError } from '@gatehouse/cluster';
import type { Installation } from './installation.ts';
import { readLastGoodRevision } from './last-good.ts';
import { readReplicas, type Replica } from './replica-status.ts';
import { readIndex, readStoredPolicy } from './stored-policy.ts';
import { unpackPolicy, type LoadFiles } from './unpack.ts';

function problemsOf(replica: Replica, revision: string): string[] {
  const { policy, reloadFailure, registration, certificateProblem, missingRights } = replica;
  return [
    policy?.revision !== revision && `does not have the newest policy${reloadFailure ? `: ${reloadFailure}` : ''}`,
    registration?.outOfDate !== false && 'has not registered its policy',
    ...(registration?.missing ?? []).map((which) => `finds no ${which} webhook configuration`),
    certificateProblem !== undefined && `cannot use the certificate in the Secret: ${certificateProblem}`,
    missingRights === undefined && 'has not checked its rights',
    missingRights?.length && `lacks rights: ${missingRights.join(', ')}`,
  ].flatMap((problem) => (problem ? `${replica.name} ${problem}` : []));
}

async function findProblems(installation: Installation, revision: string): Promise<string[]> {
  const ready = (await readReplicas(installation)).filter(({ live, state }) => live && state === 'ready');
  if (ready.length === 0) return ['no replica is ready'];
  const problems = ready.flatMap((replica) => problemsOf(replica, revision));
  if (problems.length > 0 || (await readLastGoodRevision(installation)) === revision) return problems;
  return [`no replica has saved it in the ConfigMap ${installation.name}-last-good`];
}

/** Gives the hash of the newest policy once every replica enforces it. Throws at once if that policy does not load. */
export async function verifyInstallation(installation: Installation, load: LoadFiles, waitMs: number): Promise<string> {
  const stored = await readStoredPolicy(installation, await readIndex(installation));
  const { policy } = await unpackPolicy(stored, load);
  for (const end = performance.now() + waitMs; ; await sleep(250)) {
    const problems = await findProblems(installation, stored.revision).catch((error: unknown) => {
      if (error instanceof ClusterError && error.code === 'unavailable') return [error.message];
      throw error;
    });
    if (problems.length === 0) return policy.hash;
    if (performance.now() < end) continue;
    const isLoaded = (await readLastGoodRevision(installation).catch(() => undefined)) === stored.revision;
    const state = isLoaded
      ? 'is in force but does not work, and may be refusing requests; mend this or roll back'
      : 'is not in force';
    throw new Error(`the policy ${policy.hash} ${state}:\n${problems.join('\n')}`);
  }
}
