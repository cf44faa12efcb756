import { Cosign } from '../harness/cosign.ts';
import { pod, review } from '../harness/objects.ts';
import type { Sandbox } from '../harness/processes.ts';
import { Registry } from '../harness/registry.ts';
import { serve } from '../harness/server.ts';
import { median, report } from './measure.ts';

async function millisOf(check: () => Promise<boolean | undefined>): Promise<number> {
  const started = performance.now();
  if (!(await check())) throw new Error('a signed image did not verify');
  return performance.now() - started;
}

export async function benchImages(sandbox: Sandbox): Promise<void> {
  const [registry, cosign] = await Promise.all([Registry.start(sandbox), Cosign.create(sandbox)]);
  const rules = { 'image-signature': { signers: [{ images: [registry.host], key: cosign.publicKey }] } };
  const server = await serve(sandbox, { mode: 'enforce', rules, registries: { insecure: [registry.host] } });
  const rows = [];
  for (const format of ['tag', 'bundle'] as const) {
    const images = await Promise.all(
      Array.from({ length: 21 }, async (_, n) => (await registry.push(`${format}-${n}:1`)).pinned),
    );
    await cosign.sign(format, ...images);
    const [ours, theirs] = [[], []] as number[][];
    for (const image of images) {
      ours!.push(
        await millisOf(async () => (await server.post('/validate', review(pod({ container: { image } })))).allowed),
      );
      theirs!.push(await millisOf(() => cosign.verifies(format, image)));
    }
    rows.push([format, median(theirs!), median(ours!), median(theirs!) / median(ours!)]);
  }
  report('An image not seen before', ['Signature format', 'cosign verify ms', 'Gatehouse ms', 'Times faster'], rows);

  const { image } = await registry.push('popular:1');
  registry.requests.length = 0;
  const answers = await Promise.all(
    Array.from({ length: 500 }, () => server.post('/mutate', review(pod({ container: { image } })))),
  );
  const lookUps = registry.requests.filter((line) => line.endsWith('/manifests/1')).length;
  report(
    'Simultaneous Pods of one tag',
    ['Pods pinned', 'Look-ups of the tag'],
    [[answers.filter(({ patch }) => patch).length, lookUps]],
  );
}
