import type { Command } from 'commander';
import { context, format, installation, kubeconfig } from '../flags.ts';
import { requireNode24 } from '../require-node.ts';
import type { StatusOptions } from './command.ts';

export function addStatus(program: Command): void {
  program
    .command('status')
    .description('show whether the gate is on, and with which policy; exit 1 if it is not healthy')
    .addOption(kubeconfig())
    .addOption(context())
    .addOption(installation())
    .addOption(format('text', 'json'))
    .option('--probe-namespace <name>', "where to send a dry run to the gate (default: the context's, or default)")
    .action(async (options: StatusOptions) => {
      requireNode24('status');
      await (await import('./command.ts')).status(options);
    });
}
