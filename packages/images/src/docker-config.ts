import * as z from 'zod';
import { compileGlob } from '@gatehouse/kube';

export type Credential = { username: string; password: string } | { identityToken: string };

const optionalText = z.string().nullish();
const auths = z.record(
  z.string(),
  z.object({ auth: optionalText, username: optionalText, password: optionalText, identitytoken: optionalText }),
);
const configSchema = z.object({
  auths: auths.optional(),
  credHelpers: z.record(z.string(), z.string()).optional(),
  credsStore: optionalText,
});

export type DockerConfig = z.output<typeof configSchema>;

/** Reads a config.json or the older .dockercfg. Like the kubelet, it passes over a broken one. */
export function parseDockerConfig(text: string): DockerConfig {
  try {
    const json = JSON.parse(text) as object;
    return ['auths', 'credHelpers', 'credsStore'].some((key) => key in json)
      ? configSchema.parse(json)
      : { auths: auths.parse(json) };
  } catch {
    return {};
  }
}

/** The kubelet's matching: a wildcard stands within one part of the host, the port is exact, and the path is a prefix. */
export function keyMatches(key: string, host: string, repository: string): boolean {
  const [, keyHost = '', path = ''] = /^(?:https?:\/\/)?([^/]*)(?:\/v[12](?=\/))?\/?(.*)$/s.exec(key)!;
  const wanted = keyHost.toLowerCase().replace(/^(index|registry-1)\.docker\.io$/, 'docker.io');
  const parts = host.split(/(?=[.:])/);
  const patterns = wanted.split(/(?=[.:])/);
  return (
    patterns.length === parts.length &&
    patterns.every((pattern, index) => compileGlob(pattern)(parts[index]!)) &&
    repository.startsWith(path)
  );
}

/** The credentials that fit a repository, the most specific key first. */
export function credentialsFor({ auths = {} }: DockerConfig, host: string, repository: string): Credential[] {
  return Object.keys(auths)
    .filter((key) => keyMatches(key, host, repository))
    .sort()
    .reverse()
    .flatMap((key): Credential[] => {
      const { auth, username, password, identitytoken } = auths[key]!;
      if (identitytoken) return [{ identityToken: identitytoken }];
      const [user, ...rest] = auth ? Buffer.from(auth, 'base64').toString().split(':') : [username, password];
      return user ? [{ username: user, password: rest.join(':') }] : [];
    });
}
