import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, request } from 'undici';
import { formatPage, type Cell } from '@gatehouse/reports';
import {
  attempt,
  eventually,
  ENTRYPOINT,
  EXECUTABLE,
  freePort,
  run,
  type RunOptions,
  type Running,
  type Sandbox,
} from '../harness/processes.ts';
import { serve, type Server, type Standalone, type Tls } from '../harness/server.ts';

/** Servers get the first core, and the load the second. */
const ON_SERVER_CORE = ['-c', '0'];
const dispatcher = new Agent({ connect: { rejectUnauthorized: false }, allowH2: false });

export interface Target {
  server: Running;
  url: string;
}

export interface Rate {
  perSecond: number;
  cpuMicros: number;
  p99Millis: number;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function report(title: string, columns: string[], rows: Cell[][]): void {
  const round = (cell: Cell): Cell =>
    typeof cell === 'number' ? Number(cell >= 100 ? cell.toFixed() : cell.toPrecision(3)) : cell;
  console.log(
    `#${formatPage({ title, blocks: [{ type: 'table', columns, rows: rows.map((row) => row.map(round)) }] }, 'markdown')}`,
  );
}

export async function ask({ url }: Target, body: string): Promise<{ allowed: boolean; patch?: string }> {
  return (
    (await (await request(url, { method: 'POST', body, dispatcher })).body.json()) as { response: { allowed: boolean } }
  ).response;
}

export function startGatehouse(
  sandbox: Sandbox,
  policy: object | string,
  args: string[] = [],
  executable = EXECUTABLE,
): Promise<Standalone> {
  return serve(sandbox, policy, {
    args,
    command: ['taskset', ...ON_SERVER_CORE, ...ENTRYPOINT.slice(0, -1), executable],
  });
}

export function endpoint(server: Server, path: string): Target {
  return { server, url: `https://127.0.0.1:${server.port}${path}?timeout=10s` };
}

export async function startPeer(sandbox: Sandbox, name: 'floor' | 'opa', { certFile, keyFile }: Tls): Promise<Target> {
  const port = await freePort();
  const commands = {
    floor: [process.execPath, join(import.meta.dirname, 'floor.ts'), certFile, keyFile, String(port)],
    opa: [
      'opa',
      'run',
      '--server',
      '--skip-version-check',
      '--log-level=error',
      `--addr=127.0.0.1:${port}`,
      `--tls-cert-file=${certFile}`,
      `--tls-private-key-file=${keyFile}`,
      '--set=default_decision=/main/review',
      join(import.meta.dirname, 'rules.rego'),
    ],
  };
  const target = {
    server: sandbox.start('taskset', [...ON_SERVER_CORE, ...commands[name]]),
    url: `https://127.0.0.1:${port}/`,
  };
  await eventually(() => ask(target, '{"request":{"uid":"a"}}')).catch(() =>
    Promise.reject(new Error(target.server.output())),
  );
  return target;
}

/** User and system time of all of a process's threads. */
export function cpuSeconds({ child }: Running): number {
  const fields = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]!.split(' ');
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

/** Posts the bodies in turn, over 16 connections. */
export async function drive(
  sandbox: Sandbox,
  { server, url }: Target,
  bodies: string[],
  seconds: number,
): Promise<Rate> {
  const script = `local all, turn = {}, 0
init = function() for line in io.lines("${sandbox.write('bodies.json', bodies.join('\n'))}") do all[#all + 1] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, line) end end
request = function() turn = turn % #all + 1 return all[turn] end
done = function(summary, latency) print(string.format("[%d,%d,%d,%d]", summary.requests, summary.duration, latency:percentile(99), summary.errors.status + summary.errors.read)) end`;
  const before = cpuSeconds(server);
  const output = await run('taskset', [
    '-c',
    '1',
    'wrk',
    '-t1',
    '-c16',
    `-d${seconds}s`,
    '--timeout=20s',
    `--script=${sandbox.write('load.lua', script)}`,
    url,
  ]);
  const [requests, micros, p99, errors] = JSON.parse(output.trim().split('\n').at(-1)!);
  if (errors > 0) throw new Error(`${errors} requests to ${url} failed`);
  return {
    perSecond: (requests * 1e6) / micros,
    cpuMicros: ((cpuSeconds(server) - before) * 1e6) / requests,
    p99Millis: p99 / 1000,
  };
}

/** Warms each up, then takes turns, so that a change in the machine's speed hits them alike. Gives each one's medians. */
export async function compare(sandbox: Sandbox, runs: [Target, string[]][], rounds = 3): Promise<Rate[]> {
  const samples = runs.map((): Rate[] => []);
  for (let round = 0; round <= rounds; round++)
    for (const [index, [target, bodies]] of runs.entries())
      samples[index]!.push(await drive(sandbox, target, bodies, 2));
  const middle = (own: Rate[], key: keyof Rate): number => median(own.slice(1).map((rate) => rate[key]));
  return samples.map((own) => ({
    perSecond: middle(own, 'perSecond'),
    cpuMicros: middle(own, 'cpuMicros'),
    p99Millis: middle(own, 'p99Millis'),
  }));
}

/** The median milliseconds of each command, run in turns after one warm-up. Exit code 1 is a denial, not a failure. */
export async function timeCommands(commands: string[][], rounds: number, options?: RunOptions): Promise<number[]> {
  const samples = commands.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, [program, ...args]] of commands.entries()) {
      const started = performance.now();
      const { code, stderr } = await attempt(program!, args, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
      samples[index]!.push(performance.now() - started);
      if (code !== 0 && (code !== 1 || /^error/im.test(stderr)))
        throw new Error(`${program} ${args.join(' ')}: ${stderr}`);
    }
  }
  return samples.map((own) => median(own.slice(1)));
}

export async function inParallel(count: number, task: (index: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  await Promise.all(
    Array.from({ length: 8 }, async () => {
      while (next < count) await task(next++);
    }),
  );
}
