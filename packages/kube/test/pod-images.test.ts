import { expect, it } from 'vitest';
import { formatPath, holderOf, imagesOf, viewPod } from '../src/index.ts';

it("a Pod's images are those of every container and every image volume", () => {
  const spec = {
    initContainers: [{ name: 'init' }],
    containers: [{ name: 'app', image: 'a:1', imagePullPolicy: 'Never' }],
    ephemeralContainers: [{ name: 'debug', image: 'd:1' }],
    volumes: [
      { name: 'cache', image: null },
      { name: 'app', image: { reference: 'v:1', pullPolicy: 'Always' } },
    ],
  };
  const images = imagesOf(viewPod({ spec }, false));
  expect(images.map((image) => [holderOf(image), formatPath(image.field), image.written, image.pullPolicy])).toEqual([
    ['init', 'spec.initContainers[0].image', '', undefined],
    ['app', 'spec.containers[0].image', 'a:1', 'Never'],
    ['debug', 'spec.ephemeralContainers[0].image', 'd:1', undefined],
    ['volume app', 'spec.volumes[1].image.reference', 'v:1', 'Always'],
  ]);
  expect(formatPath(images.at(-1).pullPolicyField)).toBe('spec.volumes[1].image.pullPolicy');
});
