import { isAsyncFunction, isGeneratorFunction } from 'node:util/types';
import { isMapping, templatePaths } from '@gatehouse/kube';
import { builtInRules, CHECKS, coversKind, type Rule } from '@gatehouse/rules';
import { findMisspelt, PolicyError, problemAt } from './issues.ts';
import { problemInKind } from './kinds.ts';
import type { Layer } from './layers.ts';
import { GATE_RULES } from './new-finding.ts';
import type { PolicyHost } from './policy.ts';
import { selectorSchema } from './selector-schema.ts';

export interface Plugins {
  /** Each rule, with the name of its plugin's file. */
  files: Map<Rule, string>;
  /** The plugins' source, for the policy's hash. */
  texts: string[];
}

/** A plugin has no type check, and would run without a key that is misspelt. */
const KEYS = [
  ...CHECKS,
  'operations',
  'deleteSelector',
  'subResources',
  'skipsWrites',
  'defaultOn',
  'default',
  'options',
  'severity',
];
const BUILT_IN_KINDS = [...templatePaths.keys(), ...builtInRules.flatMap(({ kinds }) => kinds ?? [])];

function isRule(value: unknown): value is Rule {
  return isMapping(value) && typeof value.id === 'string' && CHECKS.some((check) => value[check]);
}

function problemIn(rule: Rule, taken: readonly string[]): string | undefined {
  if (!/^[a-z][a-z\d-]{0,62}$/.test(rule.id)) return 'a rule id must be lower-case words joined by hyphens';
  if (taken.includes(rule.id)) return `there is already a rule ${rule.id}`;
  for (const key in rule) {
    const meant = findMisspelt(key, KEYS);
    if (meant) return `${rule.id} has the key ${key}; did you mean ${meant}?`;
  }
  if (rule.deleteSelector && !selectorSchema.safeParse(rule.deleteSelector).success)
    return `the deleteSelector of ${rule.id} must be a label selector, with matchLabels or matchExpressions`;
  if (rule.checkObject && !rule.kinds?.length) return `${rule.id} has checkObject, so it needs kinds`;
  if (rule.operations?.some((operation) => operation !== 'DELETE' && operation !== 'CONNECT'))
    return `the operations of ${rule.id} can be only DELETE and CONNECT, since every rule gets CREATE and UPDATE`;
  if (rule.operations?.length && !rule.checkObject) return `${rule.id} has operations, so it needs checkObject`;
  if (rule.operations?.includes('CONNECT') && !coversKind(rule.kinds!, '/Pod'))
    return `${rule.id} asks for CONNECT, so its kinds must include Pod`;
  for (const [kind, fields] of Object.entries(rule.reads ?? {})) {
    if (/^\/?secrets?$/i.test(kind)) return `${rule.id} reads Secrets, which no rule may`;
    if (!/^[a-z\d.-]*\/[A-Z]\w*$/.test(kind) || problemInKind(kind, []))
      return `${rule.id} reads ${kind}, which must be written as group/Kind, or /Kind for the core group`;
    const meant = BUILT_IN_KINDS.find((known) => known !== kind && known.endsWith(kind.replace(/^[a-z\d]*/, '')));
    if (meant) return `${rule.id} reads ${kind}, which is not a kind; did you mean ${meant}?`;
    if (!Array.isArray(fields) || !fields.every((field) => /^[\w-]+(\.[\w-]+)*$/.test(String(field))))
      return `${rule.id} must list the fields of ${kind} that it reads, as paths such as spec.rules.host`;
  }
  const late = CHECKS.find((check) =>
    [isAsyncFunction, isGeneratorFunction].some((is) => is(Reflect.get(rule, check))),
  );
  return late && `${late} of ${rule.id} must be synchronous, since what it reported after an await would be lost`;
}

export async function loadPlugins(layer: Layer, host: PolicyHost): Promise<Plugins> {
  const plugins: Plugins = { files: new Map(), texts: [] };
  if (host.leavesPluginsOut) return plugins;
  const taken = [...GATE_RULES, ...builtInRules.map(({ id }) => id)];
  for (const [index, path] of layer.content.plugins?.entries() ?? []) {
    const file = path.replace(/.*[/\\]/, '');
    const fail = (problem: string, cause?: unknown): never => {
      throw new PolicyError(problemAt(layer, ['plugins', index], `${file}: ${problem}`), { cause });
    };
    const { exports, text } = await host.loadPlugin(path).catch((error: Error) => fail(error.message, error));
    plugins.texts.push(text);
    const rules = new Set(exports.flat().filter(isRule));
    if (rules.size === 0) fail('exports no rule; export the result of defineRule');
    for (const rule of rules) {
      const problem = problemIn(rule, taken);
      if (problem) fail(problem);
      taken.push(rule.id);
      plugins.files.set({ defaultOn: true, identifiedByField: true, ...rule }, file);
    }
  }
  return plugins;
}
