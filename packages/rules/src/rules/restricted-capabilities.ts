import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';
import { linuxOnlyFix } from '../windows.ts';

export const restrictedCapabilities = defineRule({
  id: 'restricted-capabilities',
  summary: 'Containers drop all capabilities, and add back only NET_BIND_SERVICE.',
  why: 'Most programs need none, and each is of use to an intruder.',
  example: {
    fails: { securityContext: { capabilities: { drop: ['NET_RAW'] } } },
    passes: { securityContext: { capabilities: { drop: ['ALL'] } } },
  },
  default: 'Opt-in, since some images need the usual set: drops ALL where nothing is dropped.',
  level: 'restricted',
  options: defaultSwitch(false),
  checkContainer({ securityContext }, report, { pod, options }) {
    if (pod.windows) return;
    const { add, drop } = securityContext?.capabilities ?? {};
    if (!drop?.includes('ALL')) {
      const field = ['securityContext', 'capabilities', 'drop'];
      report({
        field,
        problem: 'does not include ALL',
        fix: linuxOnlyFix(pod, 'set it to [ALL]'),
        default: options.default && !drop?.length ? [{ field: [...field, '-'], value: 'ALL' }] : undefined,
      });
    }
    add?.forEach((name, index) => {
      if (name !== 'NET_BIND_SERVICE')
        report({
          field: ['securityContext', 'capabilities', 'add', index],
          problem: `is ${name}`,
          fix: 'remove it',
          about: name,
        });
    });
  },
});
