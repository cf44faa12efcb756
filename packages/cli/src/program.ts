import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { addAuditAndPlan } from './audit/arguments.ts';
import { addCheckAndFix } from './check/arguments.ts';
import { addRules } from './rules/arguments.ts';
import { addServe } from './serve/arguments.ts';
import { failOnLostOutput } from './standard-output.ts';
import { addTest } from './test/arguments.ts';
import { addStatus } from './status/arguments.ts';

const program = new Command('gatehouse').description(manifest.description).version(manifest.version).exitOverride();
for (const add of [addServe, addStatus, addCheckAndFix, addTest, addAuditAndPlan, addRules]) add(program);

export async function run(): Promise<void> {
  failOnLostOutput();
  try {
    await program.parseAsync();
  } catch (error) {
    // Commander has already printed its own errors.
    if (!(error instanceof CommanderError)) console.error(`gatehouse: ${(error as Error).message}`);
    process.exit(error instanceof CommanderError && error.exitCode === 0 ? 0 : 2);
  }
}
