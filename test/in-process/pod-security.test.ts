import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import { readManifests } from '@gatehouse/manifests';
import { policyOf } from '../harness/in-process.ts';
import { CORPUS, lacksCorpus } from '../harness/needs.ts';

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
  const fixtures = JSON.parse(read('expected.json'));
  expect(fixtures).toHaveLength(292);
  for (const { file, level, version, expect: verdict, check } of fixtures) {
    const engine = new Engine(await policyOf({ mode: 'off', mutation: false, podSecurity: { level, version } }), {
      cluster: new KnownFacts(),
    });
    const [{ object }] = readManifests(read(file));
    const rules = engine.assess(object, 'default').findings.map(({ rule }) => rule);
    if (verdict === 'pass') expect(rules, file).toEqual([]);
    else
      expect(
        rules.filter((rule) => RULES[check].includes(rule)),
        file,
      ).not.toEqual([]);
  }
});
