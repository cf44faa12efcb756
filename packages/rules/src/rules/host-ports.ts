import * as z from 'zod';
import { defineRule } from '../rule.ts';

const portRange = z
  .union([z.number(), z.string()])
  .transform((written) => String(written).split('-').map(Number))
  .refine(
    (ends) =>
      ends.length <= 2 &&
      ends.every((port) => Number.isInteger(port) && port > 0 && port < 65_536) &&
      ends[0]! <= ends.at(-1)!,
    {
      error: 'must be a port, or a range such as 9100-9110',
    },
  );

export const hostPorts = defineRule({
  id: 'host-ports',
  summary: "Containers do not listen on the node's ports.",
  why: 'A host port bypasses Services and network policy.',
  severity: 'high',
  example: { fails: { ports: [{ containerPort: 8080, hostPort: 80 }] }, passes: { ports: [{ containerPort: 8080 }] } },
  level: 'baseline',
  options: z.strictObject({
    allow: z.array(portRange).default([]).describe('Ports, or ranges such as 9100-9110, that anyone may use'),
  }),
  checkContainer({ ports }, report, { pod, options }) {
    ports?.forEach(({ hostPort }, index) => {
      if (!hostPort || options.allow.some((ends) => hostPort >= ends[0]! && hostPort <= ends.at(-1)!)) return;
      const fix = pod.spec.hostNetwork
        ? 'remove hostNetwork, which makes every port a host port'
        : 'remove it, and use a Service';
      report({ field: ['ports', index, 'hostPort'], problem: `is ${hostPort}`, fix, about: String(hostPort) });
    });
  },
});
