import { setTimeout as sleep } from 'node:timers/promises';
import type { ControlPlane } from './control-plane.ts';
import { pod, PRIVILEGED } from './objects.ts';

export interface Tally {
  requests: number;
  wrongAdmissions: number;
  /** The answers that were neither the right admission nor the right denial. */
  failures: string[];
}

/** Sends good and forbidden Pods through the API server for as long as `during` runs. */
export async function underLoad(plane: ControlPlane, during: () => Promise<unknown>): Promise<Tally> {
  const tally: Tally = { requests: 0, wrongAdmissions: 0, failures: [] };
  let running = true;
  const clients = [true, false, true, false].map(async (good) => {
    while (running) {
      const answer = await plane
        .submit(pod({ name: 'load', container: good ? {} : PRIVILEGED }), { dryRun: true })
        .catch((error) => ({ status: 0, body: error }));
      tally.requests++;
      if (answer.status === 201 && !good) tally.wrongAdmissions++;
      else if (answer.status !== 201 && (good || !answer.body.message.includes('[privileged]')))
        tally.failures.push(answer.body.message);
      await sleep(20);
    }
  });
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
