// The last policy that loaded. With it, a replica can start while the chart holds a policy that is bad or half applied.
import { gunzipSync, gzipSync } from 'node:zlib';
import { orAbsent, pathOf } from '@gatehouse/cluster';
import type { Installation } from './installation.ts';
import { parseStored, readIndex, storedPolicySchema, type StoredPolicy } from './stored-policy.ts';

const KEY = 'policy.json.gz';
const MAX_BYTES = 64 * 1024 * 1024;
export const REVISION_ANNOTATION = 'gatehouse/revision';

export function lastGoodPath({ namespace, name }: Installation): string {
  return pathOf('v1', 'configmaps', namespace, `${name}-last-good`);
}

export async function readLastGoodRevision(installation: Installation): Promise<string | undefined> {
  const call = installation.client.call(lastGoodPath(installation), { metadataOnly: 'PartialObjectMetadata' });
  return (await call.catch(orAbsent))?.metadata?.annotations?.[REVISION_ANNOTATION];
}

/** The policy in force. Undefined if no replica has loaded one yet. */
export async function readLastGood(installation: Installation): Promise<StoredPolicy | undefined> {
  const configMap = await installation.client.read(lastGoodPath(installation)).catch(orAbsent);
  const packed = (configMap?.binaryData as Record<string, string> | undefined)?.[KEY];
  if (!packed) return undefined;
  const unpack = (): string => gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_BYTES }).toString();
  return parseStored(storedPolicySchema, unpack, `${installation.name}-last-good`);
}

export async function saveLastGood(installation: Installation, stored: StoredPolicy): Promise<void> {
  const path = lastGoodPath(installation);
  const { metadata, ...configMap } = await installation.client.call(path);
  if (metadata?.annotations?.[REVISION_ANNOTATION] === stored.revision) return;
  // The index is read after the resourceVersion, so a slow replica cannot write over a newer policy.
  if ((await readIndex(installation)).revision !== stored.revision) return;
  const body = {
    ...configMap,
    metadata: { ...metadata, annotations: { ...metadata?.annotations, [REVISION_ANNOTATION]: stored.revision } },
    binaryData: { [KEY]: gzipSync(JSON.stringify(stored)).toString('base64') },
  };
  await installation.client.call(path, { method: 'PUT', body });
}
