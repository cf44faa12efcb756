import type { Command } from 'commander';
import { format, policy } from '../flags.ts';
import type { RulesOptions } from './command.ts';

export function addRules(program: Command): void {
  program
    .command('rules')
    .description('list the rules, or explain one')
    .argument('[id]', 'rule to explain')
    .addOption(policy())
    .addOption(format('text', 'json', 'markdown'))
    .action(async (id: string | undefined, options: RulesOptions) => (await import('./command.ts')).rules(id, options));
}
