import { existsSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isMapping, valueAt, type FieldPath } from '@gatehouse/kube';
import { readDocuments, type YamlDocument } from '@gatehouse/manifests';
import { BuildError, withoutCredentials, type Place } from './build.ts';
import { needsRemoteSchema } from './chart.ts';
import { FLUX_GROUP, kustomizationIn } from './layout.ts';
import { isRemote, referencesIn, type Reference } from './references.ts';
import { SourceFiles } from './source-files.ts';

export interface Patch {
  file: string;
  target?: unknown;
  /** For a patch that is written in a string in `file`: the string, and the line of its key. */
  inline?: { text: string; line: number };
}

/** One kustomization. Every path is absolute, and all but `paths` are real. */
export interface Kustomization {
  file: string;
  /** What its paths start from. */
  folder: string;
  /** Undefined if the file cannot be read. */
  document: YamlDocument | undefined;
  /** Where its settings are in the document. */
  field: FieldPath;
  isComponent: boolean;
  /** Flux deploys it as it is, so it is judged alone even if another builds on it. */
  isDeployed?: boolean;
  children: Kustomization[];
  resources: string[];
  patches: Patch[];
  /** Every local file that it reads itself. */
  files: string[];
  /** The files and folders that it names, as it reaches them. */
  paths: string[];
  /** The folders of the charts that it renders. Undefined if it has no `helmCharts`. */
  charts?: string[];
  /** Why it cannot be built at all, or not without downloading. */
  obstacles: BuildError[];
  /** For a Flux Kustomization: what it lays over its folder, and whether it fills in variables. */
  flux?: { settings: Record<string, unknown>; substitutes: boolean };
}

export function emptyKustomization(file: string, folder: string, document: YamlDocument | undefined): Kustomization {
  const lists = { children: [], resources: [], patches: [], files: [], paths: [], obstacles: [] };
  return { file, folder, document, field: [], isComponent: false, ...lists };
}

/** A kustomization and all that it is made of, bases first. */
export function partsOf(root: Kustomization): Kustomization[] {
  const [seen, parts] = [new Set<Kustomization>(), [] as Kustomization[]];
  const visit = (part: Kustomization): void => {
    if (seen.has(part)) return;
    seen.add(part);
    part.children.forEach(visit);
    parts.push(part);
  };
  visit(root);
  return parts;
}

export function filesOf(root: Kustomization): string[] {
  return partsOf(root).flatMap(({ files }) => files);
}

/**
 * Whether it only lists other kustomizations and files, and cannot be built because one of them must be downloaded.
 * It changes nothing in the others, so each of them alone gives what it would have given.
 */
export function isBlockedList(one: Kustomization, online: boolean | undefined): boolean {
  const value = one.document?.value;
  const onlyLists =
    isMapping(value) &&
    Object.keys(value).every((key) => /^(apiVersion|kind|metadata|resources|bases|sortOptions)$/.test(key));
  return (
    !online &&
    onlyLists &&
    partsOf(one).some(({ obstacles }) => obstacles.some(({ code }) => code === 'needs-download'))
  );
}

/** Those that another builds on, and that are therefore not judged alone. */
export function basesAmong(kustomizations: readonly Kustomization[], online: boolean | undefined): Set<Kustomization> {
  const childrenOf = (parents: readonly Kustomization[]): Set<Kustomization> =>
    new Set(parents.flatMap(({ children }) => children).filter(({ isDeployed }) => !isDeployed));
  let parents = kustomizations;
  for (let count = Infinity; parents.length < count;) {
    count = parents.length;
    const children = childrenOf(parents);
    parents = parents.filter((one) => children.has(one) || !isBlockedList(one, online));
  }
  const bases = childrenOf(parents);
  // Those in a circle are bases only of one another. One is built, so that Kustomize reports the circle.
  const reached = new Set(kustomizations.filter((one) => !bases.has(one)).flatMap(partsOf));
  for (const one of kustomizations) {
    if (reached.has(one)) continue;
    bases.delete(one);
    for (const part of partsOf(one)) reached.add(part);
  }
  return bases;
}

/** Reads which files each kustomization uses, and for what. It builds nothing. */
export class Kustomizations {
  readonly sources = new SourceFiles();
  private readonly byFolder = new Map<string, Kustomization | undefined>();

  /** The kustomization in a folder, if it has one. */
  in(path: string): Kustomization | undefined {
    const named = kustomizationIn(path);
    if (!named) return undefined;
    const folder = realpathSync(path);
    if (this.byFolder.has(folder)) return this.byFolder.get(folder);
    const file = realpathSync(named);
    const problem = this.sources.problemIn(file);
    const kustomization = emptyKustomization(file, folder, problem ? undefined : this.sources.documents(file)[0]);
    const value = kustomization.document?.value;
    // Flux's objects of the same kind are often saved under the same name.
    const isFlux = FLUX_GROUP.test(String(valueAt(value, ['apiVersion'])));
    this.byFolder.set(folder, isFlux ? undefined : kustomization);
    if (isFlux) return undefined;
    kustomization.isComponent = valueAt(value, ['kind']) === 'Component';
    kustomization.files.push(file);
    kustomization.paths.push(kustomizationIn(folder)!);
    if (problem) kustomization.obstacles.push(new BuildError('build-failed', problem.problem, { place: problem }));
    if (!isMapping(value)) return kustomization;
    for (const reference of referencesIn(value)) this.follow(kustomization, reference);
    this.addCharts(kustomization, value);
    return kustomization;
  }

  /** Records what a reference leads to. A patch or a plugin that is not a path is written in place. */
  follow(owner: Kustomization, reference: Reference, holder = owner.file, document = owner.document!): void {
    const { role, text, field, target } = reference;
    const place = (): Place & { line: number } => ({ file: holder, ...document.locate(field) });
    if (isRemote(text)) return this.needsDownload(owner, withoutCredentials(text), place());
    const path = resolve(owner.folder, text);
    if (!existsSync(path)) {
      if (role === 'resource')
        owner.obstacles.push(
          new BuildError('build-failed', `${withoutCredentials(text)} does not exist`, { place: place() }),
        );
      if (role === 'patch') owner.patches.push({ file: holder, target, inline: { text, line: place().line } });
      if (role === 'plugin')
        for (const inline of readDocuments(text)) if ('value' in inline) this.addPlugin(owner, holder, inline);
      return;
    }
    if (statSync(path).isDirectory()) {
      const child = role === 'resource' || role === 'plugin' ? this.in(path) : undefined;
      if (!child) return;
      owner.paths.push(path);
      owner.children.push(child);
      if (role === 'plugin')
        for (const file of partsOf(child).flatMap(({ resources }) => resources)) this.addPlugins(owner, file);
      return;
    }
    const file = realpathSync(path);
    owner.paths.push(path);
    owner.files.push(file);
    if (role === 'resource') owner.resources.push(file);
    else if (role === 'patch') owner.patches.push({ file, target });
    else if (role === 'plugin') this.addPlugins(owner, file);
  }

  private addPlugins(owner: Kustomization, file: string): void {
    for (const document of this.sources.documents(file)) this.addPlugin(owner, file, document);
  }

  /** A plugin's paths start from the kustomization that runs it, wherever its configuration is. */
  private addPlugin(owner: Kustomization, file: string, document: YamlDocument): void {
    const kind = String(valueAt(document.value, ['kind']));
    if (kind === 'HelmChartInflationGenerator') this.addCharts(owner, { helmCharts: [document.value] });
    for (const reference of referencesIn(document.value, [], kind.startsWith('Patch') ? 'patch' : undefined))
      if (reference.role === 'patch' || reference.role === 'data') this.follow(owner, reference, file, document);
  }

  private addCharts(owner: Kustomization, { helmCharts, helmGlobals }: Record<string, unknown>): void {
    if (!Array.isArray(helmCharts)) return;
    owner.charts ??= [];
    for (const [index, chart] of helmCharts.entries()) {
      const {
        name,
        version,
        repo,
        chartHome = 'charts',
      } = { ...(helmGlobals as object), ...chart } as Record<string, string>;
      // Kustomize keeps a chart that it has pulled in a folder named after the version.
      const folder = resolve(
        owner.folder,
        join(`${chartHome}`, repo && version ? `${name}-${version}` : '', `${name}`),
      );
      const place = { file: owner.file, ...owner.document!.locate(['helmCharts', index]) };
      if (existsSync(folder)) {
        owner.paths.push(folder);
        owner.charts.push(realpathSync(folder));
        if (needsRemoteSchema(folder)) this.needsDownload(owner, `a schema of the chart ${name}`, place);
      } else if (repo) this.needsDownload(owner, `the chart ${name}`, place);
    }
  }

  private needsDownload(owner: Kustomization, what: string, place: Place): void {
    owner.obstacles.push(new BuildError('needs-download', `${what} would have to be downloaded (--online)`, { place }));
  }
}
