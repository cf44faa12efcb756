import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Cosign } from './cosign.ts';
import { ROOT, type Sandbox } from './processes.ts';
import { Registry } from './registry.ts';

const UNSIGNED = ['field-sync', 'registry-mirror'];

/** A copy of docs/examples/rollout whose images exist in a local registry, and are signed. Gives its folder. */
export async function prepareRolloutExample(sandbox: Sandbox): Promise<string> {
  const folder = sandbox.path('rollout');
  cpSync(join(ROOT, 'docs/examples/rollout'), folder, { recursive: true });
  const [registry, cosign] = await Promise.all([Registry.start(sandbox), Cosign.create(sandbox)]);
  const signed: string[] = [];
  for (const name of readdirSync(join(folder, 'manifests'))) {
    const file = join(folder, 'manifests', name);
    let text = readFileSync(file, 'utf8');
    for (const [, image = '', placeholder] of text.matchAll(/registry\.example\/([^@\s]+)(?:@(\S+))?/g)) {
      const { digest, pinned } = await registry.push(image);
      if (placeholder) text = text.replace(placeholder, digest);
      if (!UNSIGNED.some((workload) => image.includes(workload))) signed.push(pinned);
    }
    sandbox.write(file, text);
  }
  await cosign.sign('bundle', ...signed);
  sandbox.write(join(folder, 'cosign.pub'), cosign.publicKey);
  const policy = join(folder, 'gatehouse.yaml');
  sandbox.write(
    policy,
    `${readFileSync(policy, 'utf8')}registries:\n  insecure: ['${registry.host}']\n  mirrors: { registry.example: '${registry.host}' }\n`,
  );
  return folder;
}
