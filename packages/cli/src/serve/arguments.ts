import { Option, type Command } from 'commander';
import { host, kubeconfig, logLevel, metricsPort, number, policy, repeatable } from '../flags.ts';
import { requireNode24 } from '../require-node.ts';
import type { ServeOptions } from './command.ts';
import type { VerifyOptions } from './verify-command.ts';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run the mutating and the validating webhook')
    .addOption(policy('the default policy'))
    .addOption(
      new Option('--policy-from-cluster', "follow the chart's stored policy, and keep the registration").conflicts(
        'policy',
      ),
    )
    .option('--tls-cert <file>', 'serving certificate, reloaded when it changes')
    .option('--tls-key <file>', 'its key')
    .option('--client-ca <file>', 'answer only callers whose certificate this CA signed; reloaded when it changes')
    .addOption(repeatable('--client-name <name>', 'with --client-ca: a common name to accept; repeatable'))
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
    .addOption(new Option('--replica <name>', "name of this replica's Lease (default: the host's)").env('POD_NAME'))
    .option('--drain-seconds <seconds>', 'how long to go on answering after SIGTERM', number, 5)
    .addOption(logLevel())
    .action(async (options: ServeOptions) => {
      requireNode24('serve');
      await (await import('./command.ts')).serve(options);
    });

  program
    .command('pack')
    .description('print Helm values that hold a policy, with the plugins and keys that it names')
    .addOption(policy('./gatehouse.yaml'))
    .action(async (options: { policy?: string[] }) => (await import('./pack-command.ts')).pack(options));

  program
    .command('verify-installation', { hidden: true })
    .requiredOption('--namespace <name>', "the release's namespace")
    .requiredOption('--configuration <name>', 'name of the two webhook configurations')
    .addOption(kubeconfig())
    .option('--wait-seconds <seconds>', 'how long to wait for the replicas', number, 240)
    .action(async (options: VerifyOptions) => (await import('./verify-command.ts')).verify(options));
}
