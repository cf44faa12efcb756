import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import type { AuditOptions } from './audit/command.ts';
import type { PlanOptions } from './audit/plan-command.ts';
import type { CheckOptions } from './check/command.ts';
import type { FixOptions } from './check/fix-command.ts';
import { requireNode24 } from './require-node.ts';
import type { RulesOptions } from './rules/command.ts';
import type { ServeOptions } from './serve/command.ts';

function number(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, earlier: string[] = []) => [...earlier, value]);
}

const policy = (fallback = './gatehouse.yaml, else the default policy'): Option =>
  repeatable('-p, --policy <file>', `policy file; repeat it to lay one over another (default: ${fallback})`);
const format = (...names: string[]): Option =>
  new Option('-f, --format <format>', 'output format').choices(names).default(names[0]);
const namespace = (): Option =>
  new Option('-n, --namespace <name>', 'namespace of objects that name none').default('default');
const onlyManifests = (): Option =>
  new Option('--only-manifests', 'skip named files that are not manifests, as is done in folders');
const kubeconfig = (): Option => new Option('--kubeconfig <file>', 'cluster to use');
const host = (): Option => new Option('--host <address>', 'address to listen on (default: all)');
const metricsPort = (): Option =>
  new Option('--metrics-port <port>', 'port of /metrics, /healthz and /readyz').argParser(number).default(9090);
const logLevel = (): Option =>
  new Option('--log-level <level>', 'least level to log').choices(['info', 'warn', 'error', 'silent']).default('info');
const exclude = (): Option =>
  repeatable(
    '--exclude-namespace <name>',
    "namespace that the webhooks skip; repeatable (default: the chart's list, and gatehouse)",
  );

const program = new Command('gatehouse').description(manifest.description).version(manifest.version).exitOverride();

program
  .command('serve')
  .description('run the mutating and the validating webhook')
  .addOption(policy('the default policy'))
  .option('--tls-cert <file>', 'serving certificate, reloaded when it changes')
  .option('--tls-key <file>', 'its key')
  .addOption(host())
  .option('--port <port>', 'port of /mutate and /validate', number, 10250)
  .addOption(metricsPort())
  .addOption(kubeconfig())
  .option('--no-mutate', 'switch /mutate off')
  .option('--no-validate', 'switch /validate off')
  .option('--tls-secret <name>', 'keep the certificate in this Secret, in place of files')
  .option('--no-issue', 'serve that Secret, but never write it')
  .option('--certificate-hours <hours>', 'life of each certificate that is issued', number, 8760)
  .option('--namespace <name>', 'namespace of the Secret and the Service')
  .option('--service <name>', 'Service that the certificate is for')
  .option('--configuration <name>', 'name of the two webhook configurations')
  .option('--drain-seconds <seconds>', 'how long to go on answering after SIGTERM', number, 5)
  .addOption(logLevel())
  .action(async (options: ServeOptions) => {
    requireNode24('serve');
    await (await import('./serve/command.ts')).serve(options);
  });

program
  .command('check')
  .description('judge manifests as the webhooks would')
  .argument('<path...>', 'files, folders, or - for standard input')
  .addOption(policy())
  .addOption(format('text', 'json', 'sarif', 'junit', 'github'))
  .addOption(namespace())
  .addOption(onlyManifests())
  .option('--online', 'look up digests and signatures')
  .option('-v, --verbose', 'also list what is defaulted, excepted and unchecked')
  .action(async (paths: string[], options: CheckOptions) => (await import('./check/command.ts')).check(paths, options));

program
  .command('fix')
  .description("write the policy's defaults into manifests")
  .argument('<path...>', 'files, folders, or - to filter standard input')
  .addOption(policy())
  .addOption(namespace())
  .addOption(onlyManifests())
  .option('--pin', 'also look up and write digests')
  .option('--diff', 'show the changes, and write nothing')
  .action(async (paths: string[], options: FixOptions) => (await import('./check/fix-command.ts')).fix(paths, options));

program
  .command('audit')
  .description('report the findings in what already runs, by team')
  .addOption(policy())
  .addOption(kubeconfig())
  .addOption(format('text', 'json', 'markdown', 'html'))
  .addOption(exclude())
  .option('--offline', 'ask no registry')
  .option('--every <seconds>', 'keep scanning, and serve metrics in place of a report', number)
  .option('--policy-reports', 'with --every: write PolicyReports')
  .addOption(host())
  .addOption(metricsPort())
  .addOption(logLevel())
  .action(async (options: AuditOptions) => {
    requireNode24('audit');
    await (await import('./audit/command.ts')).audit(options);
  });

program
  .command('plan')
  .description('show what enforcing each rule would cost, and write the policy for a step')
  .argument('[path...]', 'manifests to plan from, in place of a cluster')
  .addOption(policy())
  .addOption(kubeconfig())
  .addOption(format('text', 'json', 'markdown', 'html'))
  .addOption(namespace())
  .addOption(exclude())
  .option('--online', 'with manifests: look up digests and signatures')
  .option('--offline', 'with a cluster: ask no registry')
  .option('--review <file>', 'file of marks, made or brought up to date', 'gatehouse-review.yaml')
  .option('--no-review', 'read and write no review file')
  .option('--step <number>', 'the step to write the policy for (default: the last)', number)
  .option('--write <file>', 'write the policy that enforces the steps up to --step')
  .option('--days <days>', 'life of the exceptions for what already runs', number, 90)
  .action(async (paths: string[], options: PlanOptions) =>
    (await import('./audit/plan-command.ts')).plan(paths, options),
  );

program
  .command('rules')
  .description('list the rules, or explain one')
  .argument('[id]', 'rule to explain')
  .addOption(policy())
  .addOption(format('text', 'json', 'markdown'))
  .action(async (id: string | undefined, options: RulesOptions) =>
    (await import('./rules/command.ts')).rules(id, options),
  );

export async function run(): Promise<void> {
  // `gatehouse check . | head` closes the pipe, which is not an error of ours.
  process.stdout.on('error', () => undefined);
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has already printed its own errors.
    if (!(error instanceof CommanderError)) console.error(`gatehouse: ${(error as Error).message}`);
    process.exit(error instanceof CommanderError && error.exitCode === 0 ? 0 : 2);
  }
}
