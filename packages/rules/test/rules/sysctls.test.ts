import { SHARED, shared, testAbout, testRule, version } from '../rule-tester.ts';

const setting = (...names) => shared({ sysctls: names.map((name) => ({ name, value: '1' })) });
const at = (index) => `${SHARED}.sysctls[${index}].name`;
const SAFE_SINCE = Object.entries({
  'net.ipv4.ip_local_reserved_ports': 27,
  'net.ipv4.tcp_keepalive_time': 29,
  'net.ipv4.tcp_fin_timeout': 29,
  'net.ipv4.tcp_keepalive_intvl': 29,
  'net.ipv4.tcp_keepalive_probes': 29,
  'net.ipv4.tcp_rmem': 32,
  'net.ipv4.tcp_wmem': 32,
  'net.ipv4.tcp_slow_start_after_idle': 37,
  'net.ipv4.tcp_notsent_lowat': 37,
});

testRule('sysctls', {
  valid: [
    [
      'the first safe set',
      setting(
        'kernel.shm_rmid_forced',
        'net.ipv4.ip_local_port_range',
        'net.ipv4.tcp_syncookies',
        'net.ipv4.ping_group_range',
        'net.ipv4.ip_unprivileged_port_start',
      ),
      version(25),
    ],
    ['a null list', shared({ sysctls: null })],
    ...SAFE_SINCE.map(([name, minor]) => [`${name} from v1.${minor}`, setting(name), version(minor)]),
  ],
  invalid: [
    ['each unsafe entry', setting('kernel.msgmax', 'net.ipv4.tcp_syncookies', 'net.core.somaxconn'), [at(0), at(2)]],
    ['a safe name written with slashes', setting('net/ipv4/tcp_syncookies'), at(0)],
    ['an entry with no name', setting(undefined), at(0)],
    ...SAFE_SINCE.map(([name, minor]) => [`${name} before v1.${minor}`, setting(name), at(0), version(minor - 1)]),
  ],
});

testAbout('sysctls', setting('kernel.msgmax', 'kernel.sem'), ['kernel.msgmax', 'kernel.sem']);

const allowing = { options: { allow: ['net.core.*'] } };

testRule('sysctls', {
  valid: [['one that is allowed', shared({ sysctls: [{ name: 'net.core.somaxconn' }] }), allowing]],
  invalid: [
    ['one that is not allowed', shared({ sysctls: [{ name: 'net.corex' }] }), `${SHARED}.sysctls[0].name`, allowing],
  ],
});
