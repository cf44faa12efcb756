import { relative, resolve } from 'node:path';
import { isMapping, valueAt } from '@gatehouse/kube';
import { readDocuments } from '@gatehouse/manifests';
import { emptyKustomization, type Kustomization, type Kustomizations } from './kustomizations.ts';
import { foldersAbove } from './layout.ts';
import { referencesIn } from './references.ts';

const GROUP = /kustomize\.toolkit\.fluxcd\.io\//;

/** `spec.path` starts from the top of a source, which is taken to be the nearest folder above that has that path. */
function baseAt(path: unknown, file: string, kustomizations: Kustomizations): Kustomization | undefined {
  // A path that is only a dot would fit any repository.
  if (typeof path !== 'string' || !/\w/.test(path)) return undefined;
  for (const top of foldersAbove([file])) {
    const base = kustomizations.in(resolve(top, `./${path}`));
    if (base) return base;
  }
  return undefined;
}

/** The Flux Kustomizations in a file that change what a kustomization of this repository builds, as its overlays. */
export function fluxOverlaysIn(file: string, kustomizations: Kustomizations): Kustomization[] {
  const text = kustomizations.sources.text(file);
  return [...(GROUP.test(text) ? readDocuments(text, GROUP) : [])].flatMap((document) => {
    if ('problem' in document || !GROUP.test(String(valueAt(document.value, ['apiVersion'])))) return [];
    const spec = valueAt(document.value, ['spec']);
    const base = isMapping(spec) && baseAt(spec.path, file, kustomizations);
    if (!base) return [];
    const { targetNamespace: namespace, namePrefix, nameSuffix, images, patches, components, postBuild } = spec;
    const pairs = valueAt(spec, ['commonMetadata', 'labels']);
    const commonAnnotations = valueAt(spec, ['commonMetadata', 'annotations']);
    const labels = pairs ? [{ pairs }] : undefined;
    const settings = { namespace, namePrefix, nameSuffix, images, patches, components, labels, commonAnnotations };
    if (!postBuild && Object.values(settings).every((setting) => setting == null)) return [];
    const overlay = emptyKustomization(file, base.folder, document);
    overlay.field = ['spec'];
    overlay.flux = { settings, substitutes: Boolean(postBuild) };
    overlay.children.push(base);
    for (const reference of referencesIn({ components, patches }, ['spec'])) kustomizations.follow(overlay, reference);
    return [overlay];
  });
}

/** Flux's settings as those of a kustomization in another folder, which reaches the base at `base`. */
export function settingsFrom(folder: string, base: string, { flux }: Kustomization): Record<string, unknown> {
  const components = flux?.settings.components;
  return {
    ...flux?.settings,
    components: Array.isArray(components)
      ? components.map((path) => relative(folder, resolve(base, String(path))))
      : undefined,
  };
}
