// Surveys manifests.
import { inOrder, type Engine } from '@gatehouse/engine';
import { groupKind, nameOf } from '@gatehouse/kube';
import { coversKind } from '@gatehouse/rules';
import { assessStored } from './assess-stored.ts';
import { isHelmHook } from './recognise.ts';
import { isInSeries, namePrefixOf, seriesOf } from './series.ts';
import { Survey, type Manifest } from './survey.ts';

/** Whether any rule in force, anywhere, looks at objects of this kind. */
export function isCovered({ policy }: Engine, kind: string): boolean {
  return (
    policy.templatePaths.has(kind) ||
    policy.ruleSets.some(({ byId }) =>
      [...byId.values()].some(({ rule, kinds }) => !rule.skipsWrites && coversKind(kinds, kind)),
    )
  );
}

/** Surveys manifests as if they were running. With `survey`, it adds them to that. */
export async function surveyObjects(engine: Engine, objects: Iterable<Manifest>, survey?: Survey): Promise<Survey> {
  const namespaces = new Set<string>();
  const result = survey ?? Object.assign(new Survey(), { wouldSee: (namespace: string) => namespaces.has(namespace) });
  await inOrder(
    objects,
    async ({ object, namespace }) => ({
      ...(await assessStored(engine, object, namespace, 'restart')),
      namespaceLabels: await engine.sources.cluster.namespaceLabels(namespace),
    }),
    ({ findings, team, namespaceLabels }, { object, namespace }) => {
      const kind = groupKind(object);
      if (isHelmHook(object)) result.hooks.push({ object, namespace });
      if (!isCovered(engine, kind)) return;
      namespaces.add(namespace);
      const makesPods = engine.policy.templatePaths.has(kind);
      const entry = result.entry({
        namespace,
        kind: object.kind,
        name: nameOf(object),
        team,
        groupKind: kind,
        makesPods,
        fromPipeline: true,
        deploysPerWeek: undefined,
        findings: [],
        namespaceLabels,
        inSeries: isInSeries(object),
        namePrefix: makesPods ? undefined : namePrefixOf(object),
      });
      const series = entry.inSeries
        ? seriesOf(engine.policy, object, { kind: object.kind, name: nameOf(object) })
        : undefined;
      result.record(entry, series ? findings.map((finding) => ({ ...finding, series })) : findings);
    },
  );
  return result;
}
