import { KnownFacts, type ClusterFacts } from '@gatehouse/cluster/facts';
import { namespaceOf } from '@gatehouse/kube';
import { readManifests } from '@gatehouse/manifests';
import type { Policy } from '@gatehouse/policy';
import { shapeErrorIn } from './object-errors.ts';
import type { Source } from './source.ts';

/**
 * Adds a source's facts to `shared`, and gives those that its objects are judged by. Facts may come after the objects
 * that they bear on, and parsing them twice spares keeping every other document.
 */
export function learnFacts(source: Source, shared: KnownFacts, policy: Policy, fallback: string): ClusterFacts {
  const own = source.built && new KnownFacts(policy.reads);
  const kinds = ['Namespace', 'LimitRange', ...[...policy.reads.keys()].map((kind) => kind.replace(/.*\//, ''))];
  // The descriptions in a large CRD have these words too, but seldom as a kind.
  const mention = new RegExp(`\\bkind["']?\\s*:[^:]{0,200}?\\b(${kinds.join('|')})(List)?\\b`);
  for (const item of readManifests(source.text, mention)) {
    if ('problem' in item || shapeErrorIn(item.object, policy)) continue;
    own?.learn(item.object, namespaceOf(item.object, fallback));
    if (!source.built?.buildable.isBase) shared.learn(item.object, namespaceOf(item.object, fallback));
  }
  if (!own) return shared;
  // Two overlays are often two clusters, each with a namespace of one name.
  const facts = new KnownFacts();
  facts.objectsOf = own.objectsOf;
  facts.namespaceLabels = (name) => own.namespaceLabels(name) ?? shared.namespaceLabels(name);
  facts.limitRanges = (name) => (own.limitRanges(name).length > 0 ? own : shared).limitRanges(name);
  return facts;
}
