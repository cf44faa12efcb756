import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gatehouse, type RunOptions, type Sandbox } from './processes.ts';

/** A new folder that holds these files, and ways to run the command in it. */
export function projectWith(sandbox: Sandbox, files: Record<string, unknown>) {
  const cwd = sandbox.path('project');
  for (const [name, content] of Object.entries({ '.keep': '', ...files })) sandbox.write(join(cwd, name), content);
  const run = (args: string, input?: string | Buffer, options?: RunOptions) =>
    gatehouse(args.split(' '), { cwd, input, ...options, env: { FORCE_COLOR: '0', ...options?.env } });
  const json = async (args: string, input?: string | Buffer, options?: RunOptions) => {
    const { code, stdout } = await run(`check --format=json ${args}`, input, options);
    return { code, ...JSON.parse(stdout) };
  };
  return { cwd, run, json, read: (name: string) => readFileSync(join(cwd, name)) };
}
