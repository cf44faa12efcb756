// The chart stores the policy's files in numbered ConfigMaps, and lists them, with their checksums, in an index.
import { createHash } from 'node:crypto';
import { isAbsolute, normalize } from 'node:path';
import * as z from 'zod';
import { orAbsent, pathOf } from '@gatehouse/cluster';
import { settingsSchema, type Installation } from './installation.ts';

const filePath = z
  .string()
  .refine((path) => !isAbsolute(path) && !/^\.\.([/\\]|$)/.test(normalize(path)), 'must stay in the policy folder');

const shared = { layers: z.array(filePath).min(1), settings: settingsSchema };
const indexSchema = z.object({
  ...shared,
  files: z.array(z.object({ path: filePath, sha256: z.string(), key: z.string(), configMaps: z.array(z.string()) })),
});
export const storedPolicySchema = z.object({
  ...shared,
  revision: z.string(),
  files: z.array(z.object({ path: filePath, text: z.string() })),
});

/** `layers` are the policy files among `files`, in order. `revision` changes whenever a file or a setting does. */
export type StoredPolicy = z.output<typeof storedPolicySchema>;

export interface PolicyIndex {
  revision: string;
  text: string;
}

export class StoredPolicyError extends Error {
  /** `incomplete` is usual for a moment, while the chart's ConfigMaps are applied one after another. */
  readonly code: 'absent' | 'incomplete' | 'invalid';

  constructor(code: StoredPolicyError['code'], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function parseStored<Value>(schema: z.ZodType<Value>, read: () => string, where: string): Value {
  try {
    return schema.parse(JSON.parse(read()));
  } catch (cause) {
    const problem = cause instanceof z.ZodError ? z.prettifyError(cause) : (cause as Error).message;
    throw new StoredPolicyError('invalid', `the ConfigMap ${where} is damaged: ${problem}`, { cause });
  }
}

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

async function readData({ client, namespace }: Installation, name: string): Promise<Partial<Record<string, string>>> {
  const configMap = await client.read(pathOf('v1', 'configmaps', namespace, name)).catch(orAbsent);
  return configMap?.data ?? {};
}

/** The index of the policy that was last applied, which may not be one that loads. */
export async function readIndex(installation: Installation): Promise<PolicyIndex> {
  const name = `${installation.name}-policy`;
  const text = (await readData(installation, name))['index.json'];
  if (!text) throw new StoredPolicyError('absent', `there is no ConfigMap ${name} in ${installation.namespace}`);
  return { revision: sha256(text).slice(0, 12), text };
}

/** The whole policy that an index describes. It throws unless every file is there with its checksum. */
export async function readStoredPolicy(installation: Installation, index: PolicyIndex): Promise<StoredPolicy> {
  const { layers, settings, files } = parseStored(indexSchema, () => index.text, `${installation.name}-policy`);
  const names = [...new Set(files.flatMap(({ configMaps }) => configMaps))];
  const parts = new Map(
    await Promise.all(names.map(async (name) => [name, await readData(installation, name)] as const)),
  );
  return {
    revision: index.revision,
    layers,
    settings,
    files: files.map(({ path, key, configMaps, sha256: expected }) => {
      const text = configMaps.map((name) => parts.get(name)![key] ?? '').join('');
      if (sha256(text) === expected) return { path, text };
      throw new StoredPolicyError(
        'incomplete',
        `${path} in the ConfigMaps ${configMaps.join(', ')} does not have the checksum in the index; apply the whole chart again`,
      );
    }),
  };
}
