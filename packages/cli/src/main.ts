#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };

const program = new Command('gatehouse').description(manifest.description).version(manifest.version).exitOverride();

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed its own errors.
  if (!(error instanceof CommanderError)) console.error(`gatehouse: ${(error as Error).message}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
