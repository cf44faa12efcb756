// Where kustomizations and charts are. Every `check` asks this, so it is apart from the code that builds them.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin, listFiles, type InputFile } from '@gatehouse/manifests';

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

/** The top of the Git work tree that holds a real path; outside Git, the working folder if it holds the path. */
export function topOf(path: string): string | undefined {
  const here = realpathSync('.');
  return (
    foldersAbove([join(path, 'file')]).find(isWorkTree) ??
    (isWithin(here, path) && dirname(here) !== here ? here : undefined)
  );
}

/** The folders above the files, both as they were reached and where they really are. */
export function foldersAround(files: readonly InputFile[]): string[] {
  return foldersAbove(files.flatMap(({ path, realPath }) => (path === '-' ? [] : [realPath, resolve(path)])));
}

function mentionsFlux(file: string): boolean {
  try {
    return FLUX_GROUP.test(readFileSync(file, 'latin1'));
  } catch {
    // It was not asked about, so a broken link or a lack of rights is no fault in the input.
    return false;
  }
}

/** Whether another file in their Git work trees is Flux's. Nothing beside a plain manifest shows that Flux patches it. */
export function hasFluxElsewhere(files: readonly InputFile[]): boolean {
  const given = new Set(files.map(({ realPath }) => realPath));
  return listFiles(foldersAround(files).filter(isWorkTree)).some(
    ({ realPath }) => !given.has(realPath) && /\.ya?ml$/.test(realPath) && mentionsFlux(realPath),
  );
}

/** Whether any of the files is in or below the folder of a kustomization or a chart, or may be Flux's. */
export function mayNeedBuilding(files: readonly InputFile[], texts: readonly string[]): boolean {
  return (
    texts.some((text) => FLUX_GROUP.test(text)) ||
    files.some(({ path }) => [...KUSTOMIZATION_NAMES, CHART_NAME].includes(basename(path))) ||
    foldersAround(files).some((folder) => kustomizationIn(folder) ?? existsSync(join(folder, CHART_NAME))) ||
    hasFluxElsewhere(files)
  );
}
