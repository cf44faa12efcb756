// npm runs this for `npm pack` and for an install from git, where there is only Node and npm.
import { PNPM, run } from './tools.mjs';

// When pnpm itself runs this, the dependencies are in place already.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // Tells pnpm to replace npm's node_modules without asking.
  process.env.CI = 'true';
  run([
    'npm',
    'exec',
    '--yes',
    '--global=false',
    '--',
    PNPM,
    'install',
    '--frozen-lockfile',
    '--ignore-scripts',
    '--loglevel=error',
  ]);
}
await import('./build.mjs');
