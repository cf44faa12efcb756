// The quick tests hold Gatehouse to the fixtures' verdicts. This holds those verdicts to the API server's own.
import { beforeAll, describe, expect, it } from 'vitest';
import { ControlPlane } from '../harness/control-plane.ts';
import { fixtures, LEVELS, MINORS } from '../harness/pod-security-fixtures.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
let plane;
let serverMinor;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  const { gitVersion, minor } = (await plane.api('/version')).body;
  serverMinor = Number.parseInt(minor);
  expect(MINORS, gitVersion).toContain(serverMinor);
});

/** A Pod cannot be created with ephemeral containers, so they are added to it afterwards. */
async function submit(pod, namespace, name) {
  const { ephemeralContainers, ...spec } = pod.spec;
  const object = { ...pod, metadata: { ...pod.metadata, namespace, name }, spec };
  if (!ephemeralContainers) return plane.submit(object, { dryRun: true });
  await plane.create(object);
  return plane.at(object, { method: 'PATCH', body: { spec: { ephemeralContainers } } }, '/ephemeralcontainers');
}

describe.each(LEVELS)("the API server's Pod Security admission at the level %s", (level) => {
  it.for(MINORS)('gives the verdict of each fixture at v1.%i', async (minor, { skip }) => {
    skip(minor > serverMinor, 'The API server does not know this version of the standards.');
    const namespace = `${level}-${minor}`;
    await plane.namespace(namespace, {
      'pod-security.kubernetes.io/enforce': level,
      'pod-security.kubernetes.io/enforce-version': `v1.${minor}`,
    });
    for (const [index, { name, pod, reason, isAllowed }] of fixtures.entries()) {
      const { status, body } = await submit(pod, namespace, `pod-${index}`);
      if (isAllowed(level, minor)) expect.soft(status, `${name}: ${body.message}`).toBeLessThan(300);
      else
        expect
          .soft(body.message ?? 'allowed', name)
          .toMatch(new RegExp(`violates PodSecurity "${level}:v1.${minor}": .*${reason}`));
    }
  });
});
