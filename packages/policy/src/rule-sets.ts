import * as z from 'zod';
import { type FieldPath, type Mirrors } from '@gatehouse/kube';
import { kindsOf, type ConfiguredRule, type Rule } from '@gatehouse/rules';
import type { Mode } from './finding.ts';
import { parseAt, PolicyError, problemAt, suggest } from './issues.ts';
import { problemInKind } from './kinds.ts';
import { merge, type Layer } from './layers.ts';
import { modeOf } from './modes.ts';

export interface ActiveRule extends ConfiguredRule {
  mode: Mode;
}

/** The rules in force for one namespace, in the order in which their defaults apply. */
export interface RuleSet {
  /** The top mode, or that of the last override that has one. */
  mode: Mode;
  enforced: readonly ActiveRule[];
  /** In warn or audit mode. */
  observed: readonly ActiveRule[];
  byId: ReadonlyMap<string, ActiveRule>;
  mirrors: Mirrors;
}

type Settings = Record<string, unknown>;

const noOptions = z.strictObject({});

/** Works out each rule's mode and options: at the top level, and under any overrides, which are given by index. */
export class RuleSetCompiler {
  readonly rules: readonly Rule[];
  private readonly layer: Layer;
  /** What `*` in a rule's kinds stands for. */
  private readonly anyKind: readonly string[];
  /** By rule and settings, so that an unchanged signer stays one object, and one cache key, under every override. */
  private readonly parsed = new Map<string, unknown>();

  constructor(layer: Layer, rules: readonly Rule[], anyKind: readonly string[]) {
    this.anyKind = anyKind;
    this.layer = layer;
    this.rules = rules;
    const { content } = layer;
    for (const id in content.rules) this.requireKnown(id, ['rules', id]);
    for (const [index, override] of content.overrides!.entries())
      for (const id in override.rules) this.requireKnown(id, ['overrides', index, 'rules', id]);
  }

  requireKnown(id: string, field: FieldPath): Rule {
    const found = this.rules.find((rule) => rule.id === id);
    if (found) return found;
    const known = this.rules.map((rule) => rule.id);
    throw new PolicyError(problemAt(this.layer, field, `unknown rule${suggest(id, known)}`));
  }

  compile(overrides: readonly number[]): RuleSet {
    const { content } = this.layer;
    const rows = overrides.map((index) => content.overrides![index]!);
    const active = this.rules.flatMap((rule) => this.activate(rule, modeOf(rule, content, rows), overrides) ?? []);
    return {
      mode: rows.findLast(({ mode }) => mode)?.mode ?? content.mode!,
      enforced: active.filter((rule) => rule.mode === 'enforce'),
      observed: active.filter((rule) => rule.mode !== 'enforce'),
      byId: new Map(active.map((rule) => [rule.rule.id, rule])),
      mirrors: Object.fromEntries(active.flatMap(({ rule, options }) => Object.entries(rule.mirrors?.(options) ?? {}))),
    };
  }

  /** A rule's options as they are written, with each override's laid over those before it. */
  settingsOf(id: string, overrides: readonly number[]): Settings {
    const { content } = this.layer;
    const layers = [content, ...overrides.map((index) => content.overrides![index]!)];
    const settings: Settings = { ...layers.map(({ rules }) => rules?.[id]).reduce(merge) };
    delete settings.mode;
    return settings;
  }

  /** Throws a PolicyError, at the last place that names the rule, if its schema refuses the settings. */
  optionsOf(rule: Rule, overrides: readonly number[]): unknown {
    const settings = this.settingsOf(rule.id, overrides);
    // Any rule's default can be switched off, also that of a rule with no options of its own.
    if (!rule.options && rule.default !== undefined && typeof settings.default === 'boolean') delete settings.default;
    const key = rule.id + JSON.stringify(settings);
    if (!this.parsed.has(key)) {
      const last = overrides.findLast((index) => this.layer.content.overrides![index]!.rules?.[rule.id]);
      const field = [...(last === undefined ? [] : ['overrides', last]), 'rules', rule.id];
      const options = parseAt(rule.options ?? noOptions, settings, this.layer, field);
      for (const kind of kindsOf(rule, options)) {
        const problem = problemInKind(kind, [...this.anyKind, '/Namespace']);
        if (problem) throw new PolicyError(problemAt(this.layer, [...field, 'kinds'], problem));
      }
      this.parsed.set(key, options);
    }
    return this.parsed.get(key);
  }

  private activate(rule: Rule, mode: Mode, overrides: readonly number[]): ActiveRule | undefined {
    if (mode === 'off' && Object.keys(this.settingsOf(rule.id, overrides)).length === 0) return undefined;
    const options = this.optionsOf(rule, overrides);
    if (mode === 'off' || rule.isIdle?.(options)) return undefined;
    const mayDefault =
      rule.default !== undefined &&
      this.layer.content.mutation !== false &&
      [rule.id, rule.defaultFollows ?? rule.id].every((id) => this.settingsOf(id, overrides).default !== false);
    const kinds = kindsOf(rule, options).flatMap((kind) => (kind === '*' && !rule.skipsWrites ? this.anyKind : kind));
    return { rule, mode, options, kinds: [...new Set(kinds)], mayDefault };
  }
}
