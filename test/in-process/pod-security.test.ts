import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { readManifests } from '@gatehouse/manifests';
import { builtInRules } from '@gatehouse/rules';
import { policyOf } from '../harness/in-process.ts';
import { CORPUS, lacksCorpus } from '../harness/needs.ts';
import { fixtures, LEVELS, MINORS } from '../harness/pod-security-fixtures.ts';

async function engineAt(level, version) {
  const policy = await policyOf({ mode: 'off', mutation: false, podSecurity: { level, version } });
  return new Engine(policy, { cluster: new KnownFacts() });
}

const rulesBrokenBy = async (engine, pod) => (await engine.assess(pod, 'default')).findings.map(({ rule }) => rule);

describe.each(LEVELS)('our fixtures at the level %s', (level) => {
  it.each([...MINORS.map((minor) => [`v1.${minor}`, minor]), ['latest', Infinity]])('%s', async (version, minor) => {
    const engine = await engineAt(level, version);
    for (const { name, pod, rules, isAllowed } of fixtures) {
      const broken = await rulesBrokenBy(engine, pod);
      if (isAllowed(level, minor)) expect.soft(broken, name).toEqual([]);
      else
        expect
          .soft(
            broken.filter((rule) => rules.includes(rule)),
            name,
          )
          .not.toEqual([]);
    }
  });
});

it('each Pod Security rule refuses one of our fixtures', async () => {
  const broken = new Set();
  // From v1.35, a Pod that the API server takes can no longer break the baseline's proc-mount.
  for (const [level, version] of [
    ['baseline', 'v1.34'],
    ['restricted', 'latest'],
  ]) {
    const engine = await engineAt(level, version);
    for (const { pod } of fixtures) for (const rule of await rulesBrokenBy(engine, pod)) broken.add(rule);
  }
  expect(broken).toEqual(new Set(builtInRules.filter(({ level }) => level).map(({ id }) => id)));
});

/** Upstream's checks, and the rules that may report each. */
const RULES = {
  allowprivilegeescalation: ['privilege-escalation'],
  apparmorprofile: ['apparmor'],
  capabilities_baseline: ['capabilities', 'restricted-capabilities'],
  capabilities_restricted: ['restricted-capabilities'],
  hostnamespaces: ['host-namespaces'],
  hostpathvolumes: ['host-path', 'volume-types'],
  hostports: ['host-ports'],
  hostprobesandhostlifecycle: ['host-probes'],
  privileged: ['privileged'],
  procmount: ['proc-mount', 'restricted-proc-mount'],
  procmount_restricted: ['restricted-proc-mount'],
  restrictedvolumes: ['volume-types'],
  runasnonroot: ['run-as-non-root'],
  runasuser: ['run-as-non-root'],
  seccompprofile_baseline: ['seccomp-unconfined', 'seccomp-profile'],
  seccompprofile_restricted: ['seccomp-profile'],
  selinuxoptions: ['selinux'],
  sysctls: ['sysctls'],
  windowshostprocess: ['host-process'],
};

it.skipIf(lacksCorpus())("gives upstream's verdict on each of its fixtures", async () => {
  const read = (file) => readFileSync(join(CORPUS, 'pod-security-admission', file), 'utf8');
  const upstream = JSON.parse(read('expected.json'));
  expect(upstream).toHaveLength(292);
  for (const { file, level, version, expect: verdict, check } of upstream) {
    const [{ object }] = readManifests(read(file));
    const rules = await rulesBrokenBy(await engineAt(level, version), object);
    if (verdict === 'pass') expect(rules, file).toEqual([]);
    else
      expect(
        rules.filter((rule) => RULES[check].includes(rule)),
        file,
      ).not.toEqual([]);
  }
});
