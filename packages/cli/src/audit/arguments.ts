import type { Command } from 'commander';
import { exclude, format, host, kubeconfig, logLevel, metricsPort, namespace, number, policy } from '../flags.ts';
import { requireNode24 } from '../require-node.ts';
import type { AuditOptions } from './command.ts';
import type { PlanOptions } from './plan-command.ts';

export function addAuditAndPlan(program: Command): void {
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
      await (await import('./command.ts')).audit(options);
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
    .action(async (paths: string[], options: PlanOptions) => (await import('./plan-command.ts')).plan(paths, options));
}
