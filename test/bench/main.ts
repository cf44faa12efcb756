// `npm run bench -- NAME...` runs some of them. `soak`, `cel-check` and `earlier-build` run only when they are named.
import { cpus } from 'node:os';
import { findTool } from '../harness/needs.ts';
import { Sandbox } from '../harness/processes.ts';
import { benchCostLimit, benchKyverno, benchPolicyLatency } from './admission-policies.ts';
import { clusterBenchmarks } from './cluster.ts';
import { benchCommands } from './commands.ts';
import { benchImages } from './images.ts';
import { benchKnownFindings } from './known-findings.ts';
import { benchLimits } from './limits.ts';
import { benchReads } from './reads.ts';
import { soak } from './soak.ts';
import { benchEarlierBuild, benchWebhooks } from './webhooks.ts';

const usual = {
  webhooks: benchWebhooks,
  limits: benchLimits,
  images: benchImages,
  reads: benchReads,
  commands: benchCommands,
  'cel-latency': benchPolicyLatency,
  'cel-limit': benchCostLimit,
  'known-findings': benchKnownFindings,
  ...clusterBenchmarks,
};
const all: Record<string, (sandbox: Sandbox) => Promise<void>> = {
  ...usual,
  soak,
  'cel-check': benchKyverno,
  'earlier-build': benchEarlierBuild,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);
if (!findTool('wrk') || names.some((name) => !all[name])) {
  console.error(
    `The benchmarks need Linux, two cores and wrk (apt install wrk). They are: ${Object.keys(all).join(', ')}.`,
  );
  process.exit(2);
}

// Node reads these at every start, which would hide our own start-up time in the baseline's.
for (const name of ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS', 'NODE_USE_SYSTEM_CA']) delete process.env[name];
console.log(`${cpus().length} cores of ${cpus()[0]!.model}, Node ${process.version}\n`);
for (const name of names) {
  const sandbox = new Sandbox();
  const interrupt = (): void => void sandbox.close().then(() => process.exit(130));
  process.on('SIGINT', interrupt);
  await all[name]!(sandbox).finally(() => sandbox.close());
  process.off('SIGINT', interrupt);
}
