import { hash } from 'node:crypto';
import { orAbsent, pathOf, type ClusterClient } from '@gatehouse/cluster';
import { describeFinding, oneLine, rankOf, type Finding } from '@gatehouse/policy';
import { groupBy, type KubeObject } from '@gatehouse/kube';
import type { Survey } from './survey.ts';

const API_VERSION = 'wgpolicyk8s.io/v1alpha2';
const NAME = 'gatehouse';
const CONTENT_HASH = 'gatehouse/content';
/** With messages cut short, this keeps a report far below etcd's limit. The summary still counts every finding. */
const MAX_RESULTS = 250;

function resultOf({ outcome, failure }: Finding): 'fail' | 'warn' | 'error' | 'skip' {
  if (outcome === 'excepted') return 'skip';
  if (failure || outcome === 'unchecked') return 'error';
  return outcome === 'deny' ? 'fail' : 'warn';
}

function contentOf(findings: Finding[]): object {
  const summary = { pass: 0, fail: 0, warn: 0, error: 0, skip: 0 };
  for (const finding of findings) summary[resultOf(finding)]++;
  const results = findings
    .sort((a, b) => rankOf(b.outcome) - rankOf(a.outcome))
    .slice(0, MAX_RESULTS)
    .map((finding) => ({
      source: NAME,
      policy: finding.rule,
      result: resultOf(finding),
      message: oneLine(describeFinding(finding), 400),
      resources: [{ kind: finding.kind, namespace: finding.namespace || undefined, name: finding.name }],
      properties: { team: finding.team },
    }));
  return { summary, results };
}

async function reconcile(
  client: ClusterClient,
  kind: string,
  resource: string,
  wanted: Map<string, Finding[]>,
): Promise<void> {
  const stored = new Map<string, KubeObject>();
  const query = { fieldSelector: `metadata.name=${NAME}` };
  for await (const { items } of client.pages(pathOf(API_VERSION, resource), {
    query,
    metadataOnly: 'PartialObjectMetadataList',
  })) {
    for (const item of items ?? []) stored.set(item.metadata!.namespace ?? '', item);
  }
  // One namespace that refuses its report, as a terminating one does, must not cost the others theirs.
  const failures: unknown[] = [];
  const keep = (error: unknown): unknown => failures.push(error);
  for (const [namespace, findings] of wanted) {
    const content = contentOf(findings);
    const annotations = { [CONTENT_HASH]: hash('sha256', JSON.stringify(content)) };
    const old = stored.get(namespace)?.metadata;
    if (old?.annotations?.[CONTENT_HASH] === annotations[CONTENT_HASH]) continue;
    const metadata = {
      name: NAME,
      resourceVersion: old?.resourceVersion,
      labels: { 'app.kubernetes.io/managed-by': NAME },
      annotations,
    };
    const body = { apiVersion: API_VERSION, kind, metadata, ...content };
    await client
      .call(pathOf(API_VERSION, resource, namespace, old && NAME), { method: old ? 'PUT' : 'POST', body })
      .catch(keep);
  }
  for (const namespace of stored.keys()) {
    if (!wanted.has(namespace))
      await client
        .call(pathOf(API_VERSION, resource, namespace, NAME), { method: 'DELETE' })
        .catch(orAbsent)
        .catch(keep);
  }
  if (failures.length > 0) throw failures[0];
}

/** Keeps one report for each namespace with findings, where the cluster has the CRD, and writes it only on change. */
export async function writePolicyReports(client: ClusterClient, survey: Survey): Promise<void> {
  const findings = survey.findings.filter(({ outcome }) => outcome !== 'defaulted');
  for (const kind of ['PolicyReport', 'ClusterPolicyReport']) {
    const resource = await client.resourceOf(API_VERSION, kind);
    const own = findings.filter(({ namespace }) => (namespace === '') === (kind === 'ClusterPolicyReport'));
    if (resource)
      await reconcile(
        client,
        kind,
        resource,
        groupBy(own, ({ namespace }) => namespace),
      );
  }
}
