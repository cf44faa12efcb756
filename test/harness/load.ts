import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeObject } from '@gatehouse/kube';
import type { ControlPlane } from './control-plane.ts';
import { pod, PRIVILEGED } from './objects.ts';

export interface Tally {
  requests: number;
  wrongAdmissions: number;
  /** The answers that were neither the right admission nor the right denial. */
  failures: string[];
}

/** Sends good and forbidden Pods through the API server for as long as `during` runs, and any more good objects. */
export async function underLoad(
  plane: ControlPlane,
  during: () => Promise<unknown>,
  alsoGood: KubeObject[] = [],
): Promise<Tally> {
  const tally: Tally = { requests: 0, wrongAdmissions: 0, failures: [] };
  let running = true;
  const forbidden = pod({ name: 'load', container: PRIVILEGED });
  const clients = [pod({ name: 'load' }), forbidden, pod({ name: 'load' }), forbidden, ...alsoGood].map(
    async (object) => {
      const good = object !== forbidden;
      while (running) {
        const answer = await plane.submit(object, { dryRun: true }).catch((error) => ({ status: 0, body: error }));
        tally.requests++;
        if (answer.status === 201 && !good) tally.wrongAdmissions++;
        else if (answer.status !== 201 && (good || !answer.body.message.includes('[privileged]')))
          tally.failures.push(answer.body.message);
        await sleep(20);
      }
    },
  );
  try {
    await sleep(200);
    await during();
    await sleep(200);
  } finally {
    running = false;
    await Promise.all(clients);
  }
  return tally;
}
