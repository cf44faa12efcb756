import { parseImage } from '@gatehouse/kube';
import { defaultSwitch } from '../options.ts';
import { defineRule } from '../rule.ts';

export const alwaysPull = defineRule({
  id: 'always-pull',
  summary: 'Images are pulled at every start.',
  why: "Otherwise a Pod can run another tenant's private image from the node's cache.",
  example: { fails: { imagePullPolicy: 'IfNotPresent' }, passes: { imagePullPolicy: 'Always' } },
  default: 'Sets it to Always. This is the one default that overwrites a field.',
  options: defaultSwitch(true),
  checkContainer({ image = '', imagePullPolicy }, report, { options }) {
    if (imagePullPolicy === 'Always') return;
    const reference = parseImage(image ?? '');
    // The API server makes it Always for these.
    if (!imagePullPolicy && reference && (reference.tag === 'latest' || (!reference.tag && !reference.digest))) return;
    const field = ['imagePullPolicy'];
    report({
      field,
      problem: 'is not Always',
      fix: 'set it to Always',
      default: options.default ? [{ field, value: 'Always' }] : undefined,
    });
  },
});
