import type { Command } from 'commander';
import {
  context,
  exclude,
  format,
  host,
  installation,
  kubeconfig,
  logLevel,
  metricsPort,
  namespace,
  number,
  policy,
  policyFromCluster,
  repeatable,
} from '../flags.ts';
import { requireNode24 } from '../require-node.ts';
import type { AuditOptions } from './command.ts';
import type { PlanOptions } from './plan-command.ts';

const FROM_CLUSTER = "./gatehouse.yaml, else the cluster's without its plugins";

function addRules(ids: string, earlier: string[] = []): string[] {
  return [...earlier, ...ids.split(/[\s,]+/).filter(Boolean)];
}

export function addAuditAndPlan(program: Command): void {
  program
    .command('audit')
    .description('report the findings in what already runs, by team')
    .addOption(policy(FROM_CLUSTER))
    .addOption(policyFromCluster())
    .addOption(installation())
    .addOption(kubeconfig())
    .addOption(context())
    .addOption(format('text', 'json', 'markdown', 'html'))
    .addOption(exclude())
    .option('--team <name>', 'show only this team')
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
    .argument('[path...]', 'manifests to plan from, in place of a cluster or beside one')
    .addOption(policy(FROM_CLUSTER))
    .addOption(policyFromCluster())
    .addOption(installation())
    .addOption(kubeconfig())
    .addOption(context())
    .addOption(format('text', 'json', 'markdown', 'html'))
    .addOption(namespace())
    .addOption(exclude())
    .option('--cluster', 'with manifests: read the cluster too, as --kubeconfig and --context also do')
    .addOption(repeatable('--values <file>', 'values for the charts; repeatable'))
    .option('--online', 'with manifests: look up digests and signatures, and download remote bases and dependencies')
    .option('--offline', 'with a cluster: ask no registry')
    .option('--review <file>', 'file of marks, made or brought up to date', 'gatehouse-review.yaml')
    .option('--no-review', 'read and write no review file')
    .option('--team <name>', "show only this team; with --renew, move only this team's dates")
    .option('--rules <ids>', 'enforce these rules next; separate them with commas, or repeat it', addRules)
    .option('--step <number>', 'the step to write the policy for (default: the last)', number)
    .option('--write <path>', 'write the policy for the step: to a file, or to a folder with a file for each team')
    .option('--days <days>', 'least life of the exceptions for defects', number, 90)
    .option('--renew', 'move the dates of the exceptions that the plan wrote')
    .option('--accept-new', 'also cover new findings of rules that are enforced already')
    .option('--drop-fixed', 'with manifests alone: drop the findings that they no longer have, as a cluster plan does')
    .option('--hold-releases', 'write exceptions that cover only what runs, so that the next release must comply')
    .action(async (paths: string[], options: PlanOptions) => (await import('./plan-command.ts')).plan(paths, options));
}
