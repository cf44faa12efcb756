import * as z from 'zod';
import { globs } from '../options.ts';
import { defineRule } from '../rule.ts';

/** Each safe sysctl, with the version that first allowed it. */
const SAFE = new Map([
  ['kernel.shm_rmid_forced', 0],
  ['net.ipv4.ip_local_port_range', 0],
  ['net.ipv4.tcp_syncookies', 0],
  ['net.ipv4.ping_group_range', 0],
  ['net.ipv4.ip_unprivileged_port_start', 0],
  ['net.ipv4.ip_local_reserved_ports', 27],
  ['net.ipv4.tcp_keepalive_time', 29],
  ['net.ipv4.tcp_fin_timeout', 29],
  ['net.ipv4.tcp_keepalive_intvl', 29],
  ['net.ipv4.tcp_keepalive_probes', 29],
  ['net.ipv4.tcp_rmem', 32],
  ['net.ipv4.tcp_wmem', 32],
  ['net.ipv4.tcp_slow_start_after_idle', 37],
  ['net.ipv4.tcp_notsent_lowat', 37],
]);

export const sysctls = defineRule({
  id: 'sysctls',
  summary: 'Pods set only the safe sysctls.',
  why: 'The others affect every Pod on the node.',
  severity: 'high',
  example: {
    fails: { spec: { securityContext: { sysctls: [{ name: 'kernel.msgmax', value: '65536' }] } } },
    passes: { spec: { securityContext: { sysctls: [{ name: 'net.ipv4.tcp_syncookies', value: '1' }] } } },
  },
  level: 'baseline',
  options: z.strictObject({ allow: globs('More sysctls that anyone may set') }),
  checkPod({ spec }, report, { podSecurityVersion, options }) {
    spec.securityContext?.sysctls?.forEach(({ name = '' }, index) => {
      if ((SAFE.has(name) && SAFE.get(name)! <= podSecurityVersion) || options.allow(name ?? '')) return;
      report({
        field: ['spec', 'securityContext', 'sysctls', index, 'name'],
        problem: `is ${name}, which is not a safe sysctl`,
        fix: 'remove the entry',
        about: name,
      });
    });
  },
});
