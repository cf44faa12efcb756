import { createHash } from 'node:crypto';
import { isMapping, templatePaths, type FieldPath } from '@gatehouse/kube';
import { builtInRules, coversKind, type Rule } from '@gatehouse/rules';
import { Controllers } from './controllers.ts';
import { ExceptionIndex } from './exceptions/exception-index.ts';
import { requireValidExceptions } from './exceptions/validate.ts';
import { PolicyError, problemAt } from './issues.ts';
import { readsOf, usualKinds } from './kinds.ts';
import { mergeLayers, readLayer, type Layer, type PolicySource } from './layers.ts';
import { leftOutRules } from './left-out-rules.ts';
import { requireOverridesFit } from './override-clashes.ts';
import { compileOverrides, type RuleSetFinder } from './overrides.ts';
import { loadPlugins } from './plugins.ts';
import { RuleSetCompiler, type RuleSet } from './rule-sets.ts';
import type { PolicyFile } from './schema.ts';

export const DEFAULT_POLICY: PolicySource = { file: 'the default policy', text: 'version: 1\nmode: enforce\n' };

/** The I/O that compiling needs. Paths are absolute. */
export interface PolicyHost {
  readFile(path: string): Promise<string>;
  /** A file, or the YAML and JSON files below a folder. */
  readFiles(path: string): Promise<PolicySource[]>;
  /** A plugin's exported values, and the text of it and of what it imports, for the hash. */
  loadPlugin(path: string): Promise<{ exports: unknown[]; text: string }>;
  /** Runs no plugin. Their rules are then off, and the policy may still name them. */
  leavesPluginsOut?: boolean;
}

export interface Policy {
  hash: string;
  /** The merged files. */
  content: PolicyFile;
  teams: { label: string; allowed?: readonly string[] };
  podSecurityVersion: number;
  registries: Required<NonNullable<PolicyFile['registries']>>;
  /** Built-in and plugin rules, on or off. */
  rules: readonly Rule[];
  /** The file name of each plugin's rule. */
  pluginOf: ReadonlyMap<string, string>;
  /** The file name of each admission policy's rule. */
  admissionPolicyOf: ReadonlyMap<string, string>;
  /** The top level's rules, then each override's. */
  ruleSets: readonly RuleSet[];
  rulesFor: RuleSetFinder;
  /** Whether an override may match this namespace by its labels, so that its rules cannot be told without them. */
  dependsOnLabels: (namespace: string) => boolean;
  /** Whether any rule is enforced anywhere. */
  enforces: boolean;
  exceptions: ExceptionIndex;
  controllers: Controllers;
  /** Where each workload kind keeps its pod, by `group/Kind`. */
  templatePaths: ReadonlyMap<string, FieldPath>;
  /** The kinds other than workloads that can be judged: those of the active rules, and those that `*` stands for. */
  objectKinds: readonly string[];
  /** For each `group/Kind` that an active rule reads: the fields to keep. */
  reads: ReadonlyMap<string, readonly string[]>;
  knows(groupKind: string): boolean;
}

/** The hash is of the meaning, so that a replica, CI and a reformatted copy of the file all agree. */
function hashOf(content: PolicyFile, pluginTexts: readonly string[], admissionPolicies?: unknown[]): string {
  const text = JSON.stringify({ ...content, plugins: undefined, admissionPolicies }, (_, value: unknown) =>
    isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
  );
  return createHash('sha256')
    .update([text, ...pluginTexts].join('\0'))
    .digest('hex')
    .slice(0, 12);
}

/** An override can enforce what another switches on, though neither enforces anything alone. */
function enforcesAnywhere(ruleSets: readonly RuleSet[]): boolean {
  return (
    ruleSets.some(({ enforced }) => enforced.length > 0) ||
    (ruleSets.slice(1).some(({ mode }) => mode === 'enforce') && ruleSets.some(({ byId }) => byId.size > 0))
  );
}

/** Compiles policy files, the later over the earlier. Throws a PolicyError that gives the line of what is wrong. */
export async function compilePolicy(sources: readonly PolicySource[], host: PolicyHost): Promise<Policy> {
  const layers: Layer[] = [];
  for (const source of sources) layers.push(await readLayer(source, (path) => host.readFile(path)));
  const layer = mergeLayers(layers);
  const { content } = layer;
  if (!content.mode) throw new PolicyError(problemAt(layer, ['mode'], 'is required: off, audit, warn or enforce'));

  const { files: plugins, texts } = await loadPlugins(layer, host);
  // Plugins come first, so that a container that one of them adds gets the built-in defaults.
  const rules = [...plugins.keys(), ...builtInRules];
  const admission = content.admissionPolicies?.length
    ? await (await import('./admission-policies/load.ts')).loadAdmissionPolicies(layer, host, rules)
    : undefined;
  rules.push(...(admission?.files.keys() ?? []));
  if (host.leavesPluginsOut) rules.push(...leftOutRules(content, rules));
  const paths = new Map([
    ...(content.workloads ?? []).map(({ group, kind, template }) => [`${group}/${kind}`, template.split('.')] as const),
    ...templatePaths,
  ]);
  const usual = usualKinds(content, builtInRules, [...plugins.keys()]);
  const compiler = new RuleSetCompiler(layer, rules, [...paths.keys(), ...usual]);
  requireValidExceptions(layer, compiler);

  const teams = { ...content.teams, label: content.teams?.label ?? 'team' };
  const { ruleSets, find, dependsOnLabels } = compileOverrides(content.overrides!, teams.label, compiler);
  requireOverridesFit(layer, teams.label, compiler);
  const active = ruleSets.flatMap(({ byId }) => [...byId.values()]);
  const written = active
    .flatMap(({ rule, kinds }) => (rule.skipsWrites ? [] : kinds))
    .filter((kind) => !paths.has(kind));
  const objectKinds = [...new Set([...usual, ...written])];
  const version = content.podSecurity?.version ?? 'latest';
  return {
    hash: hashOf(content, texts, admission?.meanings),
    content,
    teams,
    podSecurityVersion: version === 'latest' ? Infinity : Number(version.slice('v1.'.length)),
    registries: { insecure: [], mirrors: {}, certificateAuthorities: [], ...content.registries },
    rules,
    pluginOf: new Map([...plugins].map(([rule, file]) => [rule.id, file])),
    admissionPolicyOf: new Map([...(admission?.files ?? [])].map(([rule, file]) => [rule.id, file])),
    ruleSets,
    rulesFor: find,
    dependsOnLabels,
    enforces: enforcesAnywhere(ruleSets),
    exceptions: new ExceptionIndex(
      content.exceptions!,
      rules.map(({ id }) => id),
    ),
    controllers: new Controllers(content.controllers ?? []),
    templatePaths: paths,
    objectKinds,
    reads: readsOf(active.map(({ rule }) => rule)),
    knows: (groupKind) => paths.has(groupKind) || coversKind(objectKinds, groupKind),
  };
}
