// The entry point of every npm script: installs the pinned tools and dependencies, then runs the task.
import { spawn } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { provideTools, root, run } from './tools.mjs';

const build = ['node', 'packages/toolchain/src/build.mjs'];
const tasks = {
  build: { tools: ['node'], steps: [build] },
  lint: { tools: ['node'], steps: [['tsc'], ['prettier', '--check', '--log-level=warn', '.'], ['eslint', '.']] },
  test: { tools: ['node', 'cluster', 'checks', 'oldest', 'helm3'], steps: [build, ['vitest', 'run']] },
  quick: { tools: ['node'], steps: [['vitest', 'run', '--project=unit']] },
  demo: { tools: ['node', 'cluster'], steps: [build, ['node', 'test/demo/main.ts']] },
  bench: { tools: ['node', 'cluster', 'peers'], steps: [build, ['node', 'test/bench/main.ts']] },
};

const [name, ...args] = process.argv.slice(2);
const { tools, steps } = tasks[name];
provideTools(tools);
run(['pnpm', 'install', '--frozen-lockfile', '--ignore-scripts', '--loglevel=error']);
process.env.PATH = join(root, 'node_modules/.bin') + delimiter + process.env.PATH;
steps.slice(0, -1).forEach(run);

// The last step may have processes to clean up, so it gets our signals and we wait for it.
const [program, ...programArgs] = steps.at(-1);
const child = spawn(program, [...programArgs, ...args], { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
