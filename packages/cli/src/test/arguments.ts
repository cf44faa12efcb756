import type { Command } from 'commander';
import { context, format, installation, kubeconfig, policy, policyFromCluster } from '../flags.ts';
import type { TestOptions } from './command.ts';

export function addTest(program: Command): void {
  program
    .command('test')
    .description('run cases that say what the policy does to an object and a request')
    .argument('<path...>', 'files of cases, or folders of them')
    .addOption(policy())
    .addOption(policyFromCluster())
    .addOption(installation())
    .addOption(kubeconfig())
    .addOption(context())
    .addOption(format('text', 'json', 'junit'))
    .action(async (paths: string[], options: TestOptions) => (await import('./command.ts')).test(paths, options));
}
