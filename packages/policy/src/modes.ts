import type { Rule } from '@gatehouse/rules';
import type { Mode } from './finding.ts';
import type { OverrideRow, PolicyFile } from './schema.ts';

const STRICTNESS: readonly Mode[] = ['off', 'audit', 'warn', 'enforce'];

/** A rule that is both default-on and a Pod Security control takes the stricter of the two modes. */
function unnamedMode({ defaultOn, level }: Rule, { mode = 'off', podSecurity }: PolicyFile): Mode {
  const chosen = podSecurity?.level ?? 'baseline';
  const inLevel = level !== undefined && (chosen === 'restricted' || chosen === level);
  const levelMode = podSecurity?.mode ?? (mode === 'off' && podSecurity?.level ? 'enforce' : mode);
  const ranks = [defaultOn ? mode : 'off', inLevel ? levelMode : 'off'].map((each) => STRICTNESS.indexOf(each as Mode));
  return STRICTNESS[Math.max(...ranks)]!;
}

/** A rule's mode, once these overrides have applied in order. */
export function modeOf(rule: Rule, content: PolicyFile, overrides: readonly OverrideRow[]): Mode {
  const unnamed = unnamedMode(rule, content);
  const whenNamed = unnamed !== 'off' ? unnamed : content.mode === 'off' ? 'enforce' : content.mode!;
  const top = content.rules?.[rule.id];
  const own = top ? (top.mode ?? whenNamed) : unnamed;
  // An override's `mode` reaches only the rules that are switched on, and they stay so even when it makes them `off`.
  let switchedOn = own !== 'off';
  let mode = own;
  let general: Mode | undefined;
  let relaxed = false;
  for (const override of overrides) {
    if (override.mode) {
      general = override.mode;
      relaxed = general === 'off';
      if (switchedOn) mode = general;
    }
    const setting = override.rules?.[rule.id];
    if (!setting) continue;
    // Options alone must not undo an earlier override's `off`.
    const keepsOff = relaxed && !override.mode && Object.keys(setting).length > 0;
    if (setting.mode) {
      mode = setting.mode;
      relaxed = mode === 'off';
      switchedOn = !relaxed;
    } else if (mode === 'off' && !keepsOff) {
      mode = general && general !== 'off' ? general : own !== 'off' ? own : whenNamed;
      switchedOn = true;
    }
  }
  return mode;
}
