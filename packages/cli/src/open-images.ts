import type { ImageService } from '@gatehouse/images';
import type { Policy } from '@gatehouse/policy';
import { requireNode24 } from './require-node.ts';

/** Gives `use` a registry client if `online`, and loads none otherwise. */
export async function withImages<Result>(
  policy: Policy,
  online: boolean | undefined,
  use: (images: ImageService | undefined) => Promise<Result>,
): Promise<Result> {
  if (!online) return use(undefined);
  requireNode24('looking up images');
  const images = (await import('@gatehouse/images')).createImageService(policy.registries, undefined, true);
  try {
    return await use(images);
  } finally {
    await images.close();
  }
}
