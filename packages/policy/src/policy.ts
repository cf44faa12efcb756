import { createHash } from 'node:crypto';
import { isMapping, templatePaths, type FieldPath } from '@gatehouse/kube';
import { builtInRules, coversKind, type Rule } from '@gatehouse/rules';
import { Controllers } from './controllers.ts';
import { ExceptionIndex } from './exceptions.ts';
import { PolicyError, problemAt } from './issues.ts';
import { mergeLayers, readLayer, type Layer, type PolicySource } from './layers.ts';
import { compileOverrides, type RuleSetFinder } from './overrides.ts';
import { RuleSetCompiler, type RuleSet } from './rule-sets.ts';
import type { PolicyFile } from './schema.ts';

export const DEFAULT_POLICY: PolicySource = { file: 'the default policy', text: 'version: 1\nmode: enforce\n' };

/** The I/O that compiling needs. Paths are absolute. */
export interface PolicyHost {
  readFile(path: string): Promise<string>;
  /** A plugin's exported values, and the text of it and of what it imports, for the hash. */
  loadPlugin(path: string): Promise<{ exports: unknown[]; text: string }>;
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
  /** The top level's rules, then each override's. */
  ruleSets: readonly RuleSet[];
  rulesFor: RuleSetFinder;
  /** Whether any rule is enforced anywhere. */
  enforces: boolean;
  exceptions: ExceptionIndex;
  controllers: Controllers;
  /** Where each workload kind keeps its pod, by `group/Kind`. */
  templatePaths: ReadonlyMap<string, FieldPath>;
  /** The kinds other than workloads that a rule names, on or off. */
  objectKinds: readonly string[];
  knows(groupKind: string): boolean;
}

function isRule(value: unknown): value is Rule {
  return (
    isMapping(value) &&
    typeof value.id === 'string' &&
    Boolean(value.checkObject ?? value.checkPod ?? value.checkContainer)
  );
}

async function loadPlugins(layer: Layer, host: PolicyHost, texts: string[]): Promise<Map<Rule, string>> {
  const loaded = new Map<Rule, string>();
  for (const [index, path] of layer.content.plugins?.entries() ?? []) {
    const fail = (problem: string): never => {
      throw new PolicyError(problemAt(layer, ['plugins', index], problem));
    };
    const { exports, text } = await host.loadPlugin(path).catch((error: Error) => fail(error.message));
    texts.push(text);
    const rules = new Set(exports.flat().filter(isRule));
    if (rules.size === 0) fail('exports no rule; export the result of defineRule');
    for (const rule of rules) {
      if (!/^[a-z][a-z\d-]{0,62}$/.test(rule.id)) fail('a rule id must be lower-case words joined by hyphens');
      if ([...builtInRules, ...loaded.keys()].some(({ id }) => id === rule.id))
        fail(`there is already a rule ${rule.id}`);
      if (rule.checkObject && !rule.kinds?.length) fail(`${rule.id} has checkObject, so it needs kinds`);
      loaded.set({ defaultOn: true, ...rule }, path.replace(/.*[/\\]/, ''));
    }
  }
  return loaded;
}

/** Compiles policy files, the later over the earlier. Throws a PolicyError that gives the line of what is wrong. */
export async function compilePolicy(sources: readonly PolicySource[], host: PolicyHost): Promise<Policy> {
  const layers: Layer[] = [];
  for (const source of sources) layers.push(await readLayer(source, (path) => host.readFile(path)));
  const layer = mergeLayers(layers);
  const { content } = layer;
  if (!content.mode) throw new PolicyError(problemAt(layer, ['mode'], 'is required: off, audit, warn or enforce'));

  // The hash is of the meaning, so that a replica, CI and a reformatted copy of the file all agree.
  const texts = [
    JSON.stringify({ ...content, plugins: undefined }, (_, value: unknown) =>
      isMapping(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
    ),
  ];
  const plugins = await loadPlugins(layer, host, texts);
  // Plugins come first, so that a container that one of them adds gets the built-in defaults.
  const rules = [...plugins.keys(), ...builtInRules];
  const compiler = new RuleSetCompiler(layer, rules);
  content.exceptions!.forEach((row, index) =>
    row.rules.forEach((id, at) => compiler.requireKnown(id, ['exceptions', index, 'rules', at])),
  );

  const teams = { ...content.teams, label: content.teams?.label ?? 'team' };
  const { ruleSets, find } = compileOverrides(content.overrides!, teams.label, compiler);
  const paths = new Map([
    ...(content.workloads ?? []).map(({ group, kind, template }) => [`${group}/${kind}`, template.split('.')] as const),
    ...templatePaths,
  ]);
  const named = [...rules, ...ruleSets.flatMap(({ byId }) => [...byId.values()])].flatMap(({ kinds }) => kinds ?? []);
  const objectKinds = [...new Set(named)].filter((kind) => kind !== '*');
  const version = content.podSecurity?.version ?? 'latest';
  return {
    hash: createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 12),
    content,
    teams,
    podSecurityVersion: version === 'latest' ? Infinity : Number(version.slice('v1.'.length)),
    registries: { insecure: [], mirrors: {}, certificateAuthorities: [], ...content.registries },
    rules,
    pluginOf: new Map([...plugins].map(([rule, file]) => [rule.id, file])),
    ruleSets,
    rulesFor: find,
    enforces: ruleSets.some((ruleSet) => ruleSet.enforced.length > 0),
    exceptions: new ExceptionIndex(content.exceptions!),
    controllers: new Controllers(content.controllers ?? []),
    templatePaths: paths,
    objectKinds,
    knows: (groupKind) => paths.has(groupKind) || coversKind(objectKinds, groupKind),
  };
}
