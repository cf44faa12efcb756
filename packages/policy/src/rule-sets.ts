import * as z from 'zod';
import type { FieldPath } from '@gatehouse/kube';
import { coversKind, kindsOf, type Rule } from '@gatehouse/rules';
import type { Mode } from './finding.ts';
import { parseAt, PolicyError, problemAt, suggest } from './issues.ts';
import { merge, type Layer } from './layers.ts';
import type { RuleSettings } from './schema.ts';

export interface ActiveRule {
  rule: Rule;
  mode: Mode;
  options: unknown;
  /** The kinds that its `checkObject` gets. */
  kinds: readonly string[];
  /** Whether its default may be applied. */
  defaults: boolean;
}

/** The rules in force for one namespace, in the order in which their defaults apply. */
export interface RuleSet {
  /** The mode for what no rule decides, such as an unknown kind. */
  mode: Mode;
  enforced: readonly ActiveRule[];
  /** In warn or audit mode. */
  observed: readonly ActiveRule[];
  byId: ReadonlyMap<string, ActiveRule>;
}

const STRICTNESS: readonly Mode[] = ['off', 'audit', 'warn', 'enforce'];
const noOptions = z.strictObject({});

export function appliesTo({ kinds }: ActiveRule, groupKind: string): boolean {
  return kinds.length > 0 && coversKind(kinds, groupKind);
}

/** Works out each rule's mode and options: at the top level, and under any combination of overrides. */
export class RuleSetCompiler {
  private readonly layer: Layer;
  private readonly rules: readonly Rule[];
  /** By rule and settings, so that an unchanged signer stays one object, and one cache key, under every override. */
  private readonly parsed = new Map<string, unknown>();

  constructor(layer: Layer, rules: readonly Rule[]) {
    this.layer = layer;
    this.rules = rules;
  }

  requireKnown(id: string, field: FieldPath): void {
    if (this.rules.some((rule) => rule.id === id)) return;
    throw new PolicyError(
      problemAt(
        this.layer,
        field,
        `unknown rule${suggest(
          id,
          this.rules.map((rule) => rule.id),
        )}`,
      ),
    );
  }

  /** Applies the overrides at these indexes, in order. */
  compile(overrides: readonly number[]): RuleSet {
    const { content } = this.layer;
    let mode = content.mode!;
    let settings = content.rules ?? {};
    let base: FieldPath = ['rules'];
    const modes = new Map<string, Mode>();
    const name = (named: RuleSettings, at: FieldPath, fallback: (id: string) => Mode): void => {
      for (const [id, setting] of Object.entries(named)) {
        this.requireKnown(id, [...at, id]);
        if (setting.mode === 'off') modes.delete(id);
        else modes.set(id, setting.mode ?? fallback(id));
      }
    };
    const whenNamed = (id: string): Mode => modes.get(id) ?? (mode === 'off' ? 'enforce' : mode);

    for (const rule of this.rules) if (this.unnamedMode(rule) !== 'off') modes.set(rule.id, this.unnamedMode(rule));
    name(settings, base, whenNamed);
    for (const index of overrides) {
      const override = content.overrides![index]!;
      if (override.mode) {
        mode = override.mode;
        for (const id of modes.keys()) modes.set(id, mode);
      }
      if (!override.rules) continue;
      base = ['overrides', index, 'rules'];
      name(override.rules, base, (id) => (modes.get(id) === 'off' ? 'enforce' : whenNamed(id)));
      settings = merge(settings, override.rules);
    }

    const active = this.rules.flatMap((rule) => this.activate(rule, modes.get(rule.id) ?? 'off', settings, base) ?? []);
    return {
      mode,
      enforced: active.filter((rule) => rule.mode === 'enforce'),
      observed: active.filter((rule) => rule.mode !== 'enforce'),
      byId: new Map(active.map((rule) => [rule.rule.id, rule])),
    };
  }

  /** A rule that is both default-on and a Pod Security control takes the stricter of the two modes. */
  private unnamedMode({ defaultOn, level }: Rule): Mode {
    const { mode = 'off', podSecurity } = this.layer.content;
    const chosen = podSecurity?.level ?? 'baseline';
    const inLevel = level !== undefined && (chosen === 'restricted' || chosen === level);
    const levelMode = podSecurity?.mode ?? (mode === 'off' && podSecurity?.level ? 'enforce' : mode);
    return STRICTNESS[
      Math.max(STRICTNESS.indexOf(defaultOn ? mode : 'off'), STRICTNESS.indexOf(inLevel ? levelMode : 'off'))
    ]!;
  }

  private activate(rule: Rule, mode: Mode, settings: RuleSettings, base: FieldPath): ActiveRule | undefined {
    const written: Record<string, unknown> = { ...settings[rule.id] };
    delete written.mode;
    if (mode === 'off' && Object.keys(written).length === 0) return undefined;
    let defaults = rule.default !== undefined && this.layer.content.mutation !== false && written.default !== false;
    if (rule.id === 'image-signature' && settings['image-digest']?.default === false) defaults = false;
    // The image rules must know, or they would look up a digest that nothing will use.
    if (rule.id === 'image-digest' || rule.id === 'image-signature')
      written.default = defaults && (written.default ?? true);
    else if (!rule.options && rule.default !== undefined && typeof written.default === 'boolean')
      delete written.default;

    const key = rule.id + JSON.stringify(written);
    if (!this.parsed.has(key))
      this.parsed.set(key, parseAt(rule.options ?? noOptions, written, this.layer, [...base, rule.id]));
    const options = this.parsed.get(key);
    if (mode === 'off' || (rule.id === 'image-signature' && !(written.signers as unknown[] | undefined)?.length))
      return undefined;
    return { rule, mode, options, kinds: kindsOf(rule, options), defaults };
  }
}
