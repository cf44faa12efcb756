import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { credentialsFor, keyMatches, parseDockerConfig, type Credential } from './docker-config.ts';
import { LookupError } from './lookup-error.ts';

const HELPER_TIMEOUT_MS = 3000;
const HELPER_LIFE_MS = 5 * 60_000;
/** Tenants choose the hosts, so they must not be able to start a helper for each at once. */
const helperSlots = pLimit(2);

async function askHelper(helper: string, host: string): Promise<Credential[]> {
  const program = `docker-credential-${helper}`;
  try {
    const running = promisify(execFile)(program, ['get'], { timeout: HELPER_TIMEOUT_MS, killSignal: 'SIGKILL' });
    running.child.stdin!.on('error', () => undefined).end(host === 'docker.io' ? 'https://index.docker.io/v1/' : host);
    const { Username, Secret } = JSON.parse((await running).stdout) as { Username: string; Secret: string };
    return [Username === '<token>' ? { identityToken: Secret } : { username: Username, password: Secret }];
  } catch (error) {
    const { code, stdout } = error as { code?: string | number; stdout?: string };
    // The helpers' protocol has no code for this case, only these words.
    if (stdout?.includes('credentials not found')) return [];
    throw new LookupError('unavailable', `${program} failed (${code ?? 'no usable answer'})`);
  }
}

/** Gatehouse's own Docker config, with its credential helpers. */
export class OwnCredentials {
  private readonly helped = new LRUCache<string, Credential[], string>({
    max: 200,
    ttl: HELPER_LIFE_MS,
    ignoreFetchAbort: true,
    fetchMethod: (host, _, { context }) => helperSlots(askHelper, context, host),
  });

  async find(host: string, repository: string, fresh: boolean): Promise<Credential[]> {
    const file = join(process.env.DOCKER_CONFIG ?? join(homedir(), '.docker'), 'config.json');
    const config = parseDockerConfig(await readFile(file, 'utf8').catch(() => '{}'));
    const helper =
      Object.entries(config.credHelpers ?? {}).find(([key]) => keyMatches(key, host, repository))?.[1] ??
      config.credsStore;
    const helped = helper ? await this.helped.forceFetch(host, { context: helper, forceRefresh: fresh }) : [];
    return [...helped, ...credentialsFor(config, host, repository)];
  }
}
