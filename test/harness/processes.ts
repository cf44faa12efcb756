import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { toYaml } from '@gatehouse/manifests';

export const ROOT = join(import.meta.dirname, '../..');
export const EXECUTABLE = join(ROOT, 'dist/gatehouse.js');
const dockerfile = readFileSync(join(ROOT, 'Dockerfile'), 'utf8');
/** The image's entry point, with this Node and this checkout in the place of its own. */
export const ENTRYPOINT: string[] = [
  process.execPath,
  ...JSON.parse(/^ENTRYPOINT (.*)/m.exec(dockerfile)![1]!)
    .slice(1)
    .map((word: string) => word.replace(/^\/app/, ROOT)),
];
export const IMAGE_PATH = /^ENV PATH=(.*)/m.exec(dockerfile)![1]!;
const MAX_KEPT_OUTPUT = 4_000_000;

export interface Result {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions extends SpawnOptions {
  input?: string | Buffer;
}

export interface Running {
  child: ChildProcess;
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs a program to its end, whatever its exit code. `env` adds to this process's. */
export async function attempt(
  program: string,
  args: string[],
  { input, env, ...options }: RunOptions = {},
): Promise<Result> {
  const child = spawn(program, args, { ...options, env: { ...process.env, ...env } });
  const result: Result = { code: null, stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name]?.setEncoding('utf8').on('data', (text) => (result[name] += text));
  child.stdin?.on('error', () => undefined).end(input);
  [result.code] = await once(child, 'close');
  return result;
}

/** A program's output. Throws if it fails. */
export async function run(program: string, args: string[], options?: RunOptions): Promise<string> {
  const { code, stdout, stderr } = await attempt(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${stderr}${stdout.slice(-2000)}`);
  return stdout;
}

export function gatehouse(args: string[], options?: RunOptions): Promise<Result> {
  return attempt(process.execPath, [EXECUTABLE, ...args], options);
}

/** Retries until `probe` neither throws nor gives false or null. */
export async function eventually<Value>(
  probe: () => Value | Promise<Value>,
  timeout = 30_000,
): Promise<Exclude<Value, false | null>> {
  for (const end = Date.now() + timeout; ; await sleep(50)) {
    try {
      const value = await probe();
      if (value !== false && value !== null) return value as Exclude<Value, false | null>;
      throw new Error(`still waiting for ${probe.toString()}`);
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** A free port from below the range that the kernel gives to outgoing connections, which could otherwise take it first. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = 12_000 + Math.floor(Math.random() * 20_000);
    const server = createServer().listen(port, '127.0.0.1');
    if (await once(server, 'listening').catch(() => false))
      return new Promise((resolve) => server.close(() => resolve(port)));
  }
}

/** A temporary folder, and the processes and servers that end with it. */
export class Sandbox {
  readonly folder = mkdtempSync(join(tmpdir(), 'gatehouse-'));
  private readonly cleanups: (() => unknown)[] = [
    () => rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 }),
  ];
  private count = 0;

  defer(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  /** A path that has not been used. */
  path(name: string): string {
    return join(this.folder, `${++this.count}-${name}`);
  }

  /** Writes text as it is, and anything else as YAML. */
  write(name: string, content: unknown, mode?: number): string {
    const path = name.startsWith('/') ? name : join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : toYaml(content), { mode });
    return path;
  }

  start(program: string, args: string[], { env, ...options }: SpawnOptions = {}): Running {
    const child = spawn(program, args, {
      stdio: ['ignore', 'pipe', 'pipe'],
      ...options,
      env: { ...process.env, ...env },
    });
    let output = '';
    const keep = (text: string): void => {
      if (output.length < MAX_KEPT_OUTPUT) output += text;
    };
    for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', keep);
    const ended = new Promise<number | null>((resolve) =>
      child.on('close', resolve).on('error', (error) => keep(error.message)),
    );
    const stop = (signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> => (child.kill(signal), ended);
    this.defer(stop);
    return { child, output: () => output, stop };
  }

  /** Serves on loopback, and gives the port. */
  async listen(server: Server, port = 0, host = '127.0.0.1'): Promise<number> {
    server.on('connection', (socket) => this.defer(() => socket.destroy()));
    await once(server.listen(port, host), 'listening');
    this.defer(() => server.close());
    return (server.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    while (this.cleanups.length > 0) await this.cleanups.pop()!();
  }
}
