import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';
import { linuxOnlyFix } from '../windows.ts';

export const readOnlyRootFilesystem = defineRule({
  id: 'read-only-root-filesystem',
  summary: "A container's root filesystem is read-only.",
  why: 'An intruder who cannot write to the image cannot replace its programs.',
  example: {
    fails: { securityContext: { readOnlyRootFilesystem: false } },
    passes: { securityContext: { readOnlyRootFilesystem: true } },
  },
  default: 'Opt-in, since many images write to their root: sets it to true.',
  defaultOn: true,
  options: defaultSwitch(false),
  checkContainer({ securityContext }, report, { pod, view, options }) {
    const value = securityContext?.readOnlyRootFilesystem;
    // A debug container is there to be written to, and no `kubectl debug` profile sets this field.
    if (value || pod.windows || view.type === 'ephemeral') return;
    const field = ['securityContext', 'readOnlyRootFilesystem'];
    report({
      field,
      problem: value === false ? 'is false' : 'is not set',
      fix: linuxOnlyFix(pod, 'set it to true, and mount an emptyDir where the container writes'),
      default: options.default && value == null ? [{ field, value: true }] : undefined,
    });
  },
});
