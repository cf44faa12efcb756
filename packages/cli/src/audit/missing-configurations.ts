import { ClusterError, type ClusterClient } from '@gatehouse/cluster';
import type { Policy } from '@gatehouse/policy';
import { findInstallation, readConfigurations } from '@gatehouse/server/installation';
import { describeMissing } from '../status/problems.ts';

export interface MissingConfigurations {
  /** Undefined if the API server failed to say. */
  sides?: string[];
  /** Undefined if both are known to be in place. */
  warning?: string;
}

/** An audit that finds nothing must not suggest that the gate is on. Undefined with no installation to be seen. */
export async function findMissingConfigurations(
  client: ClusterClient,
  { content }: Policy,
  named: string | undefined,
): Promise<MissingConfigurations | undefined> {
  try {
    const installation = await findInstallation(client, named);
    if (!installation || installation.isGuess) return undefined;
    const sides = Object.entries(await readConfigurations(client, installation.name)).flatMap(([side, found]) =>
      found || (side === 'mutating' && content.mutation === false) ? [] : side,
    );
    const warning = `${describeMissing(sides, installation.name)} Apply the chart again.`;
    return { sides, warning: sides.length > 0 ? warning : undefined };
  } catch (error) {
    // The scan is of use to someone who may not see the gate, or whose cluster has several.
    if (!(error instanceof ClusterError)) throw error;
    if (error.code !== 'unavailable') return undefined;
    return { warning: `Whether the webhook configurations exist could not be read: ${error.message}` };
  }
}
