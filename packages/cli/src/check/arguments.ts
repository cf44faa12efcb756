import type { Command } from 'commander';
import {
  context,
  format,
  installation,
  kubeconfig,
  namespace,
  onlyManifests,
  policy,
  policyFromCluster,
  repeatable,
} from '../flags.ts';
import type { CheckOptions } from './command.ts';
import type { FixOptions } from './fix-command.ts';

export function addCheckAndFix(program: Command): void {
  program
    .command('check')
    .description('judge manifests as the webhooks would')
    .argument('<path...>', 'files, folders, kustomizations, charts, or - for standard input')
    .addOption(policy())
    .addOption(policyFromCluster())
    .addOption(installation())
    .addOption(kubeconfig())
    .addOption(context())
    .addOption(format('text', 'json', 'sarif', 'junit', 'github'))
    .addOption(namespace())
    .addOption(onlyManifests())
    .addOption(repeatable('--values <file>', 'values for the charts; repeatable'))
    .option('--online', 'look up digests and signatures, and download remote bases and dependencies')
    .option('--as <user>', 'the requester to suppose')
    .addOption(repeatable('--as-group <group>', "a group of the requester's; repeatable"))
    .option('-v, --verbose', 'also list what is defaulted, excepted and unchecked, and the exceptions to ask for')
    .action(async (paths: string[], options: CheckOptions) => (await import('./command.ts')).check(paths, options));

  program
    .command('fix')
    .description("write the policy's defaults into manifests")
    .argument('<path...>', 'files, folders, or - to filter standard input')
    .addOption(policy())
    .addOption(namespace())
    .addOption(onlyManifests())
    .option('--pin', 'also look up and write digests')
    .option('--online', 'download remote bases, to build the kustomizations that have them')
    .option('--diff', 'show the changes, and write nothing')
    .action(async (paths: string[], options: FixOptions) => (await import('./fix-command.ts')).fix(paths, options));
}
