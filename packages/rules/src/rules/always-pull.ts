import { parseImage } from '@gatehouse/kube';
import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';

export const alwaysPull = defineRule({
  id: 'always-pull',
  summary: 'Images are pulled at every start.',
  why: "Otherwise a Pod can run another tenant's private image from the node's cache.",
  severity: 'low',
  example: { fails: { imagePullPolicy: 'IfNotPresent' }, passes: { imagePullPolicy: 'Always' } },
  default: 'Sets it to Always. This is the one default that overwrites a field.',
  options: defaultSwitch(true),
  checkImage({ written, pullPolicy, pullPolicyField: field }, report, { options }) {
    if (pullPolicy === 'Always') return;
    const reference = parseImage(written);
    // The API server makes it Always for these.
    if (!pullPolicy && reference && (reference.tag === 'latest' || (!reference.tag && !reference.digest))) return;
    report({
      field,
      problem: 'is not Always',
      fix: 'set it to Always',
      default: options.default ? [{ field, value: 'Always' }] : undefined,
    });
  },
});
