import { createHash } from 'node:crypto';
import { KnownFacts, outline, type ClusterFacts } from '@gatehouse/cluster/facts';
import type { Sources } from '@gatehouse/engine';
import {
  controllerOf,
  namespaceOf,
  parseImage,
  type ImageReference,
  type KubeObject,
  type OwnerReference,
} from '@gatehouse/kube';
import type { Policy } from '@gatehouse/policy';
import type { TestCase } from './read-cases.ts';

function clusterOf({ cluster: objects }: TestCase, policy: Policy): ClusterFacts {
  const known = new KnownFacts(policy.reads);
  for (const object of objects) known.learn(object, namespaceOf(object, 'default'));
  const inNamespace = (name: string): KubeObject[] =>
    objects.filter((object) => namespaceOf(object, 'default') === name);
  const find = (namespace: string, { kind, name }: OwnerReference): KubeObject | undefined =>
    inNamespace(namespace).find((object) => object.kind === kind && object.metadata?.name === name);
  return {
    ...known,
    cronJob: find,
    owner(namespace, reference) {
      const owner = find(namespace, reference);
      return owner && outline(owner);
    },
    revisions: (namespace, kind, uid) =>
      Promise.resolve(
        inNamespace(namespace).filter((object) => object.kind === kind && controllerOf(object)?.uid === uid),
      ),
  };
}

/** Every tag exists and is unsigned, unless the case says otherwise. Its digest is then made from its name. */
function registriesOf({ images }: TestCase): Sources['images'] {
  const nameOf = ({ name, tag = 'latest' }: ImageReference): string => `${name}:${tag}`;
  const given = new Map(Object.entries(images).map(([written, image]) => [nameOf(parseImage(written)!), image]));
  return {
    digest(reference) {
      const name = nameOf(reference);
      const { missing, digest = `sha256:${createHash('sha256').update(name).digest('hex')}` } = given.get(name) ?? {};
      return missing
        ? { state: 'failed', code: 'not-found', cause: 'the case says that it is missing' }
        : { state: 'known', value: digest };
    },
    signature: (reference) => ({
      state: 'known',
      value: given.get(nameOf(reference))?.signed
        ? { signed: true }
        : { signed: false, reason: 'the case does not say that it is signed' },
    }),
    close: () => Promise.resolve(),
  };
}

/** The cluster and the registries that a case describes. Nothing real is asked. */
export function sourcesOf(testCase: TestCase, policy: Policy): Sources {
  return { cluster: clusterOf(testCase, policy), images: registriesOf(testCase) };
}
