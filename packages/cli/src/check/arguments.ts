import type { Command } from 'commander';
import { format, namespace, onlyManifests, policy } from '../flags.ts';
import type { CheckOptions } from './command.ts';
import type { FixOptions } from './fix-command.ts';

export function addCheckAndFix(program: Command): void {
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
    .action(async (paths: string[], options: CheckOptions) => (await import('./command.ts')).check(paths, options));

  program
    .command('fix')
    .description("write the policy's defaults into manifests")
    .argument('<path...>', 'files, folders, or - to filter standard input')
    .addOption(policy())
    .addOption(namespace())
    .addOption(onlyManifests())
    .option('--pin', 'also look up and write digests')
    .option('--diff', 'show the changes, and write nothing')
    .action(async (paths: string[], options: FixOptions) => (await import('./fix-command.ts')).fix(paths, options));
}
