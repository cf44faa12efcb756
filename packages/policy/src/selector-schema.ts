import * as z from 'zod';

export const selectorSchema = z.strictObject({
  matchLabels: z.record(z.string(), z.string()).optional(),
  matchExpressions: z
    .array(
      z
        .strictObject({
          key: z.string().min(1),
          operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']),
          values: z.array(z.string()).optional(),
        })
        .refine(({ operator, values }) => operator.endsWith('In') === Boolean(values?.length), {
          error: 'In and NotIn need values; Exists and DoesNotExist take none',
        }),
    )
    .optional(),
});
