import { hash } from 'node:crypto';
import { createServer } from 'node:http';
import { ControlPlane } from '../harness/control-plane.ts';
import { patched } from '../harness/in-process.ts';
import { pod, review, WRITABLE } from '../harness/objects.ts';
import type { Sandbox } from '../harness/processes.ts';
import { serve } from '../harness/server.ts';
import { report } from './measure.ts';

/** Ten minutes of Pods that each have a new image and a new team. A stand-in registry has every tag. */
export async function soak(sandbox: Sandbox): Promise<void> {
  const plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop');
  const registry = createServer(({ url }, response) =>
    response.setHeader('docker-content-digest', `sha256:${hash('sha256', url!)}`).end(),
  );
  const host = `127.0.0.1:${await sandbox.listen(registry)}`;
  const server = await serve(
    sandbox,
    { mode: 'enforce', registries: { insecure: [host] } },
    { args: [`--kubeconfig=${plane.kubeconfig}`] },
  );
  let sent = 0;
  const rows = [];
  for (let minute = 1; minute <= 10; minute++) {
    const end = Date.now() + 60_000;
    const client = async (): Promise<void> => {
      while (Date.now() < end) {
        const good = ++sent % 2 === 0;
        const object = pod({
          labels: { team: `team-${sent}` },
          container: { image: `${host}/app-${sent}:1`, ...(!good && WRITABLE) },
        });
        const { allowed, status } = await server.post(
          '/validate',
          review(patched(object, (await server.post('/mutate', review(object))).patch)),
        );
        if (allowed !== good) throw new Error(`a wrong verdict: ${status?.message}`);
      }
    };
    await Promise.all(Array.from({ length: 8 }, client));
    rows.push([minute, sent, server.memory(), (await server.status('/metrics')).text.split('\n').length]);
  }
  report('Soak', ['Minute', 'Pods so far', 'MiB', 'Lines of metrics'], rows);
}
