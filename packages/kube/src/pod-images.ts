import type { FieldPath } from './edit.ts';
import type { ContainerView, PodView } from './workload.ts';

/** An image that a Pod runs in a container, or mounts as a volume. Its paths start at the Pod. */
export interface ImageView {
  /** The text of the field, which may not be a valid reference. */
  written: string;
  pullPolicy: string | undefined;
  field: FieldPath;
  pullPolicyField: FieldPath;
  /** One of these two is set. */
  container: ContainerView | undefined;
  volume: string | undefined;
}

/** Every image in a Pod, so that no caller can forget the volumes. */
export function imagesOf({ containers, spec }: Pick<PodView, 'containers' | 'spec'>): ImageView[] {
  const images = containers.map((view): ImageView => ({
    written: view.container.image ?? '',
    pullPolicy: view.container.imagePullPolicy,
    field: [...view.field, 'image'],
    pullPolicyField: [...view.field, 'imagePullPolicy'],
    container: view,
    volume: undefined,
  }));
  spec.volumes?.forEach(({ name, image }, index) => {
    if (!image) return;
    images.push({
      written: image.reference ?? '',
      pullPolicy: image.pullPolicy,
      field: ['spec', 'volumes', index, 'image', 'reference'],
      pullPolicyField: ['spec', 'volumes', index, 'image', 'pullPolicy'],
      container: undefined,
      volume: name ?? '',
    });
  });
  return images;
}

/** Names the container or the volume that holds an image. The two may share a name, so a volume's has a prefix. */
export function holderOf({ container, volume }: ImageView): string {
  return container ? container.container.name : `volume ${volume}`;
}
