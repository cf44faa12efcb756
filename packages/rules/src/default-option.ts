import * as z from 'zod';

/** The options of a rule whose default is only on or off. */
export function defaultSwitch(on: boolean): z.ZodType<{ default: boolean }> {
  return z.strictObject({ default: z.boolean().default(on).describe('Whether the default is applied') });
}
