import * as z from 'zod';
import {
  amountOf,
  type FieldPath,
  type PodView,
  type Quantity,
  type ResourceList,
  type Resources,
} from '@gatehouse/kube';
import { quantities } from '../options.ts';
import { atLeast, fitsLimitRanges } from '../resource-bounds.ts';
import { defineRule, type Report } from '../rule.ts';

function checkMaximum(resources: Resources | undefined, at: FieldPath, max: ResourceList, report: Report): void {
  for (const name in max) {
    const limit = resources?.limits?.[name];
    if (amountOf(limit) > amountOf(max[name])) {
      report({
        field: [...at, name],
        problem: `is ${limit}, above the maximum`,
        fix: `lower it to ${max[name]} or less`,
        about: name,
        amount: limit,
      });
    }
  }
}

const ratio = z.number().min(1);

/** How many times its request a limit is, rounded up to hundredths. The API server makes a missing request equal to the limit. */
function ratioOf(limit: Quantity | undefined, request: Quantity | undefined, implied?: bigint): number {
  const [most, least] = [amountOf(limit), request == null && implied ? implied : amountOf(request ?? limit)];
  if (most === 0n) return 0;
  return least === 0n ? Infinity : Number((most * 100n + least - 1n) / least) / 100;
}

/** What the API server makes of a missing request on the Pod itself: the most that its containers request at once. */
function requestedBy({ containers }: PodView, name: string): bigint {
  let [sidecars, apps, start] = [0n, 0n, 0n];
  for (const { container, type } of containers) {
    const request = amountOf(container.resources?.requests?.[name]);
    if (type === 'sidecar') sidecars += request;
    else if (type === 'app') apps += request;
    else if (sidecars + request > start) start = sidecars + request;
  }
  return start > sidecars + apps ? start : sidecars + apps;
}

function checkRatio(
  resources: Resources | undefined,
  at: FieldPath,
  maxRatio: Record<string, number>,
  report: Report,
  pod?: PodView,
): void {
  for (const name in maxRatio) {
    const times = ratioOf(resources?.limits?.[name], resources?.requests?.[name], pod && requestedBy(pod, name));
    if (times <= maxRatio[name]!) continue;
    report({
      field: [...at, name],
      problem: times === Infinity ? 'is set, but its request is zero' : `is ${times} times its request`,
      fix: `lower it, or raise the request, until it is at most ${maxRatio[name]} times that`,
      about: `${name} ratio`,
      amount: times === Infinity ? undefined : times,
    });
  }
}

export const resourceLimits = defineRule({
  id: 'resource-limits',
  summary: 'Containers have resource limits.',
  why: 'A container with no memory limit can starve everything else on its node.',
  example: {
    fails: { resources: { requests: { memory: '128Mi' } } },
    passes: { resources: { limits: { memory: '256Mi' } } },
  },
  default: "Sets the limits given in `default`, or the container's request if that is larger.",
  defaultOn: true,
  options: z.strictObject({
    require: z
      .array(
        z.string().regex(/^(cpu|memory|ephemeral-storage|hugepages-.+|.+\/.+)$/, {
          error: 'must be a resource, such as cpu or memory',
        }),
      )
      .default(['memory'])
      .describe('Resources that need a limit'),
    max: quantities.default({}).describe('The largest limit of each resource'),
    maxRatio: z
      .union([ratio, z.record(z.string(), ratio)], { error: 'must be a number from 1 up, or such numbers by resource' })
      .default({})
      .describe('How many times its request a limit may be: one number for cpu and memory, or one for each resource')
      .transform((given): Record<string, number> =>
        typeof given === 'number' ? { cpu: given, memory: given } : given,
      ),
    default: z
      .union([z.literal(false), quantities], { error: 'must be false, or limits such as { memory: 512Mi }' })
      .optional()
      .describe('The limits to set'),
  }),
  checkPod(pod, report, { options }) {
    const { spec } = pod;
    checkMaximum(spec.resources, ['spec', 'resources', 'limits'], options.max, report);
    checkRatio(spec.resources, ['spec', 'resources', 'limits'], options.maxRatio, report, pod);
  },
  checkContainer({ resources }, report, context) {
    const { options, view, pod } = context;
    if (view.type === 'ephemeral') return;
    checkMaximum(resources, ['resources', 'limits'], options.max, report);
    checkRatio(resources, ['resources', 'limits'], options.maxRatio, report);
    for (const name of options.require) {
      const limit = resources?.limits?.[name];
      const shared = pod.spec.resources;
      if (amountOf(limit) > 0n || amountOf(shared?.limits?.[name]) > 0n) continue;
      const field = ['resources', 'limits', name];
      const given = options.default ? options.default[name] : undefined;
      let edits;
      // A Pod-level request makes the API server derive a Pod-level limit, which a small default would undercut.
      if (limit == null && given !== undefined && shared?.requests?.[name] == null) {
        const request = resources?.requests?.[name];
        const value = atLeast(given, request);
        const allowed =
          amountOf(value) <= amountOf(options.max[name] ?? value) &&
          ratioOf(value, request) <= (options.maxRatio[name] ?? Infinity);
        if (allowed && fitsLimitRanges(context, name, request ?? value, value)) edits = [{ field, value }];
      }
      report({
        field,
        problem: limit == null ? 'is not set' : 'is zero, which means no limit',
        fix: 'set it to the most that the container may use',
        about: name,
        default: edits,
      });
    }
  },
});
