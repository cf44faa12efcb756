import { basename, relative, resolve } from 'node:path';
import { isMapping, valueAt } from '@gatehouse/kube';
import { isWithin, listFiles, readDocuments } from '@gatehouse/manifests';
import { emptyKustomization, type Kustomization, type Kustomizations } from './kustomizations.ts';
import { CHART_NAME, FLUX_GROUP, foldersAbove, KUSTOMIZATION_NAMES } from './layout.ts';
import { referencesIn } from './references.ts';

/**
 * What is at `spec.path`: a kustomization, or plain files, for which Flux makes one. The path starts from the top of a
 * source, which is taken to be the nearest folder above that has it.
 */
function contentAt(
  path: unknown,
  file: string,
  kustomizations: Kustomizations,
  files: readonly string[],
): { folder: string; resources: string[] } | undefined {
  // A path that is only a dot would fit any repository.
  if (typeof path !== 'string' || !/\w/.test(path)) return undefined;
  for (const top of foldersAbove([file])) {
    const folder = resolve(top, `./${path}`);
    const base = kustomizations.in(folder);
    if (base) return { folder: base.folder, resources: ['.'] };
    if (!files.some((other) => isWithin(folder, other))) continue;
    const below = listFiles([folder]).map(({ path }) => path);
    // Kustomizations and charts below are built one by one, so that a fault in one does not hide the others.
    if (below.some((other) => [...KUSTOMIZATION_NAMES, CHART_NAME].includes(basename(other)))) return undefined;
    const resources = below.filter(
      (other) => /\.ya?ml$/.test(other) && /\bkind"?:/.test(kustomizations.sources.text(other)),
    );
    return { folder, resources: resources.map((other) => `./${relative(folder, other)}`) };
  }
  return undefined;
}

/** The Flux Kustomizations in a file that change what is in a folder of this repository, which has `files`, as its overlays. */
export function fluxOverlaysIn(
  file: string,
  kustomizations: Kustomizations,
  files: readonly string[],
): Kustomization[] {
  const text = kustomizations.sources.text(file);
  return [...(FLUX_GROUP.test(text) ? readDocuments(text, FLUX_GROUP) : [])].flatMap((document) => {
    if ('problem' in document || !FLUX_GROUP.test(String(valueAt(document.value, ['apiVersion'])))) return [];
    const spec = valueAt(document.value, ['spec']);
    if (!isMapping(spec)) return [];
    const { targetNamespace: namespace, namePrefix, nameSuffix, images, patches, components, postBuild } = spec;
    const pairs = valueAt(spec, ['commonMetadata', 'labels']);
    const commonAnnotations = valueAt(spec, ['commonMetadata', 'annotations']);
    const labels = pairs ? [{ pairs }] : undefined;
    const settings = { namespace, namePrefix, nameSuffix, images, patches, components, labels, commonAnnotations };
    if (!postBuild && Object.values(settings).every((setting) => setting == null)) return [];
    const content = contentAt(spec.path, file, kustomizations, files);
    if (!content?.resources.length) return [];
    const { folder, resources } = content;
    const overlay = emptyKustomization(file, folder, document);
    overlay.field = ['spec'];
    overlay.flux = { settings: { ...settings, resources }, substitutes: Boolean(postBuild) };
    for (const reference of referencesIn({ resources, components, patches }, ['spec']))
      kustomizations.follow(overlay, reference);
    return [overlay];
  });
}

/** The settings of an overlay in `folder` that builds the same as a kustomization whose own folder is at `base`. */
export function settingsFrom(folder: string, base: string, { flux }: Kustomization): Record<string, unknown> {
  const settings = flux?.settings ?? { resources: ['.'] };
  const moved = (paths: unknown): string[] | undefined =>
    Array.isArray(paths) ? paths.map((path) => relative(folder, resolve(base, String(path)))) : undefined;
  return { ...settings, resources: moved(settings.resources), components: moved(settings.components) };
}
