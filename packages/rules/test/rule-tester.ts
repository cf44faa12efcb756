// The rule tests' one door to the harness.
import { describe, expect, it } from 'vitest';
import { formatPath } from '@gatehouse/kube';
import { builtInRules, checkRule, exampleObject } from '../src/index.ts';

/** The path of the container that a fragment becomes, and of its security context and the Pod's. */
export const APP = 'spec.containers[0]';
export const OWN = `${APP}.securityContext`;
export const SHARED = 'spec.securityContext';

const CONTAINER_PATHS = {
  init: 'spec.initContainers[0]',
  sidecar: 'spec.initContainers[1]',
  app: APP,
  ephemeral: 'spec.ephemeralContainers[0]',
};

const named = (name, fields) => ({ name, image: 'registry.example/app:1.4', ...fields });

/** A Pod with one container, named app. */
export const pod = (spec, container, metadata) => ({
  metadata,
  spec: { ...spec, containers: [named('app', container)] },
});

/** A container, or a Pod, with this security context. */
export const own = (securityContext) => ({ securityContext });
export const shared = (securityContext, ownContext) => pod({ securityContext }, { securityContext: ownContext });

export const WINDOWS = { os: { name: 'windows' } };

/** A Pod with a container of each type, all with these fields. */
export const everyType = (fields) =>
  pod(
    {
      initContainers: [named('init', fields), named('sidecar', { ...fields, restartPolicy: 'Always' })],
      ephemeralContainers: [named('debug', fields)],
    },
    fields,
  );

/** The paths of a field in `everyType`'s containers of these types. */
export const inTypes = (field, types = Object.keys(CONTAINER_PATHS)) =>
  types.map((type) => `${CONTAINER_PATHS[type]}.${field}`);

/** The facts of a policy that pins the Pod Security Standards to v1.MINOR. */
export const version = (minor) => ({ podSecurityVersion: minor });

function leavesOf(value, field = []) {
  if (typeof value !== 'object' || value === null) return [[formatPath(field), value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, [...field, Array.isArray(value) ? Number(key) : key]),
  );
}

/** Runs a rule, or the built-in rule of this id. `sets` is every value that its default changed, by path. */
export function runRule(ruleOrId, fragment, given = {}) {
  const rule = builtInRules.find(({ id }) => id === ruleOrId) ?? ruleOrId;
  // Going through JSON drops undefined fields, which no real object has.
  const object = JSON.parse(JSON.stringify(exampleObject(fragment)));
  const { faults, about, defaulted } = checkRule(rule, object, given);
  const before = new Map(leavesOf(object));
  return {
    messages: faults,
    about,
    paths: faults.map((message) => message.split(' ')[0]),
    sets: Object.fromEntries(leavesOf(defaulted).filter(([path, value]) => before.get(path) !== value)),
  };
}

/**
 * A valid case is `[name, fragment, given]`, and an invalid one is `[name, fragment, paths, { sets, ...given }]`.
 * A fragment is read as a rule's example is. `given` holds the options and the facts. An invalid case with no `sets`
 * asserts that the default holds back.
 */
export function testRule(id, { valid, invalid }) {
  describe(`${id} accepts`, () => {
    for (const [name, fragment, given] of valid)
      it(name, () => expect(runRule(id, fragment, given).messages).toEqual([]));
  });
  describe(`${id} reports`, () => {
    for (const [name, fragment, paths, { sets = {}, ...given } = {}] of invalid)
      it(name, () => {
        const result = runRule(id, fragment, given);
        expect(result.paths).toEqual([paths].flat());
        expect(result.sets).toEqual(sets);
      });
  });
}

/** What the faults in a fragment are about. It is part of their identity, which exceptions and updates compare. */
export function testAbout(id, fragment, about, given) {
  it(`${id} tells its findings apart by ${about.join(', ')}`, () =>
    expect(runRule(id, fragment, given).about).toEqual(about));
}

export function testBadOptions(id, cases) {
  const { options } = builtInRules.find((rule) => rule.id === id);
  it.each(cases)(`${id} refuses the options %j`, (written) => expect(options.safeParse(written).success).toBe(false));
}
