import type { Command } from 'commander';
import { host, kubeconfig, logLevel, metricsPort, number, policy } from '../flags.ts';
import { requireNode24 } from '../require-node.ts';
import type { ServeOptions } from './command.ts';

export function addServe(program: Command): void {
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
      await (await import('./command.ts')).serve(options);
    });
}
