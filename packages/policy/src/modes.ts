import type { Rule } from '@gatehouse/rules';
import type { Mode } from './finding.ts';
import type { OverrideRow, PolicyFile } from './schema.ts';

const STRICTNESS: readonly Mode[] = ['off', 'audit', 'warn', 'enforce'];

/** A rule that is both default-on and a Pod Security control takes the stricter of the two modes. */
function unnamedMode({ defaultOn, defaultMode, level }: Rule, { mode = 'off', podSecurity }: PolicyFile): Mode {
  if (defaultMode) return defaultMode;
  const chosen = podSecurity?.level ?? 'baseline';
  const inLevel = level !== undefined && (chosen === 'restricted' || chosen === level);
  const levelMode = podSecurity?.mode ?? (mode === 'off' && podSecurity?.level ? 'enforce' : mode);
  const ranks = [defaultOn ? mode : 'off', inLevel ? levelMode : 'off'].map((each) => STRICTNESS.indexOf(each));
  return STRICTNESS[Math.max(...ranks)]!;
}

/** A rule's mode, once these overrides have applied in order. */
export function modeOf(rule: Rule, content: PolicyFile, overrides: readonly OverrideRow[]): Mode {
  const unnamed = unnamedMode(rule, content);
  const topMode = content.mode === 'off' ? 'enforce' : content.mode!;
  const top = content.rules?.[rule.id];
  const own = top ? (top.mode ?? (unnamed === 'off' ? topMode : unnamed)) : unnamed;
  // An override's `mode` reaches only the rules that are switched on, and they stay so even when it makes them `off`.
  let switchedOn = own !== 'off';
  let mode = own;
  let general: Mode | undefined;
  for (const override of overrides) {
    general = override.mode ?? general;
    if (switchedOn) mode = override.mode ?? mode;
    const setting = override.rules?.[rule.id];
    if (setting?.mode) {
      mode = setting.mode;
      switchedOn = mode !== 'off';
    } else if (setting && !switchedOn) {
      mode = general && general !== 'off' ? general : topMode;
      switchedOn = true;
    } else if (setting && mode === 'off' && (override.mode || Object.keys(setting).length === 0)) {
      // Options alone do not undo an earlier override's `mode: off`.
      mode = own === 'off' ? topMode : own;
    }
  }
  return mode;
}
