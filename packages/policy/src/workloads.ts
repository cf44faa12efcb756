import * as z from 'zod';

const text = z.string().min(1);

/** Custom kinds that hold a pod template. */
export const workloadsSchema = z.array(
  z.strictObject({
    group: text,
    kind: text,
    resource: text.optional().describe('The plural name, which the chart registers'),
    template: z.string().regex(/^[\w-]+(\.[\w-]+)*$/, { error: 'must be a path such as spec.template' }),
  }),
);
