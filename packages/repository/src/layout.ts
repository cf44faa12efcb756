// Where kustomizations and charts are. Every `check` asks this, so it is apart from the code that builds them.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { InputFile } from '@gatehouse/manifests';

export const KUSTOMIZATION_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
export const CHART_NAME = 'Chart.yaml';
export const FLUX_GROUP = /kustomize\.toolkit\.fluxcd\.io\//;

export function kustomizationIn(folder: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => join(folder, name)).find((file) => existsSync(file));
}

export function isWorkTree(folder: string): boolean {
  return existsSync(join(folder, '.git'));
}

/** The folders that hold these absolute paths, up to the top of their Git work trees. */
export function foldersAbove(paths: Iterable<string>): string[] {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let folder = dirname(path); !folders.has(folder); folder = dirname(folder)) {
      folders.add(folder);
      if (isWorkTree(folder)) break;
    }
  }
  return [...folders];
}

/** The folders above the files, both as they were reached and where they really are. */
export function foldersAround(files: readonly InputFile[]): string[] {
  return foldersAbove(files.flatMap(({ path, realPath }) => (path === '-' ? [] : [realPath, resolve(path)])));
}

/** Whether any of the files is in or below the folder of a kustomization or a chart, or may be Flux's. */
export function mayNeedBuilding(files: readonly InputFile[], texts: readonly string[]): boolean {
  return (
    texts.some((text) => FLUX_GROUP.test(text)) ||
    files.some(({ path }) => [...KUSTOMIZATION_NAMES, CHART_NAME].includes(basename(path))) ||
    foldersAround(files).some((folder) => kustomizationIn(folder) ?? existsSync(join(folder, CHART_NAME)))
  );
}
