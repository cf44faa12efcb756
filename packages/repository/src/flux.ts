import { existsSync } from 'node:fs';
import { basename, relative, resolve } from 'node:path';
import { isMapping, valueAt } from '@gatehouse/kube';
import { isWithin, listFiles, readDocuments, type YamlDocument } from '@gatehouse/manifests';
import type { Omission } from './build.ts';
import { emptyKustomization, type Kustomization, type Kustomizations } from './kustomizations.ts';
import { CHART_NAME, FLUX_GROUP, foldersAbove, KUSTOMIZATION_NAMES, topOf } from './layout.ts';
import { referencesIn } from './references.ts';

interface FluxSpec {
  document: YamlDocument;
  spec: Record<string, unknown>;
  /** What it lays over its folder, as a kustomization would say it. */
  settings: Record<string, unknown>;
  changesObjects: boolean;
}

function specsIn(file: string, { sources }: Kustomizations): FluxSpec[] {
  const text = sources.text(file);
  return [...(FLUX_GROUP.test(text) ? readDocuments(text, FLUX_GROUP) : [])].flatMap((document) => {
    if ('problem' in document || !FLUX_GROUP.test(String(valueAt(document.value, ['apiVersion'])))) return [];
    const spec = valueAt(document.value, ['spec']);
    if (!isMapping(spec)) return [];
    const { targetNamespace: namespace, namePrefix, nameSuffix, images, patches, components } = spec;
    const pairs = valueAt(spec, ['commonMetadata', 'labels']);
    const commonAnnotations = valueAt(spec, ['commonMetadata', 'annotations']);
    const labels = pairs ? [{ pairs }] : undefined;
    const settings = { namespace, namePrefix, nameSuffix, images, patches, components, labels, commonAnnotations };
    return { document, spec, settings, changesObjects: Object.values(settings).some((setting) => setting != null) };
  });
}

/** A path that is only a dot would fit any repository. */
function namesFolder(path: unknown): path is string {
  return typeof path === 'string' && /\w/.test(path);
}

/** Where `spec.path` may lead, nearest first. It starts from the top of a source, which is one of the folders above. */
function foldersAt(path: unknown, file: string): string[] {
  return namesFolder(path) ? foldersAbove([file]).map((top) => resolve(top, `./${path}`)) : [];
}

/** What is at `spec.path`: a kustomization, or plain files, for which Flux makes one. */
function contentAt(
  path: unknown,
  file: string,
  kustomizations: Kustomizations,
  files: readonly string[],
): { folder: string; resources: string[] } | undefined {
  const top = topOf(file);
  for (const folder of foldersAt(path, file)) {
    const base = kustomizations.in(folder);
    if (base) return { folder: base.folder, resources: ['.'] };
    // Outside Git the folders above reach the root, where one of the same name has nothing to do with Flux.
    if (!(top && isWithin(top, folder)) && !files.some((other) => isWithin(folder, other))) continue;
    const below = listFiles([folder]).flatMap(({ path, found }) => (found ? path : []));
    if (below.length === 0) continue;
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
  return specsIn(file, kustomizations).flatMap(({ document, spec, settings, changesObjects }) => {
    const { components, patches, postBuild } = spec;
    if (!postBuild && !changesObjects) {
      const base = foldersAt(spec.path, file).flatMap((folder) => kustomizations.in(folder) ?? [])[0];
      if (base) base.isDeployed = true;
      return [];
    }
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

/** The Flux Kustomizations in a file that deploy something other than what is built here. */
export function fluxOmissionsIn(file: string, kustomizations: Kustomizations, files: readonly string[]): Omission[] {
  return specsIn(file, kustomizations).flatMap(({ document, spec: { path, sourceRef }, changesObjects }) => {
    const omission = (reason: string): Omission => ({
      file,
      ...document.locate(['spec', 'path']),
      message: `${reason}; pipe \`flux build kustomization\` into \`gatehouse check -\``,
    });
    // One with no source is only a patch of another.
    if (!sourceRef) return [];
    if (namesFolder(path) && !foldersAt(path, file).some((folder) => existsSync(folder)))
      return omission("this Flux Kustomization's path is not in this repository, so it was not built");
    return changesObjects && !contentAt(path, file, kustomizations, files)
      ? omission(
          "this Flux Kustomization's patches and other settings were not applied, since its path has no kustomization",
        )
      : [];
  });
}

/** The settings of an overlay in `folder` that builds the same as a kustomization whose own folder is at `base`. */
export function settingsFrom(folder: string, base: string, { flux }: Kustomization): Record<string, unknown> {
  const settings = flux?.settings ?? { resources: ['.'] };
  const moved = (paths: unknown): string[] | undefined =>
    Array.isArray(paths) ? paths.map((path) => relative(folder, resolve(base, String(path)))) : undefined;
  return { ...settings, resources: moved(settings.resources), components: moved(settings.components) };
}
