import express from 'express';
import jsonPatch from 'fast-json-patch';
import supertest from 'supertest';
import { createLog, createApp, Metrics, type Logger } from '@gatehouse/admission';
import { KnownFacts } from '@gatehouse/cluster/facts';
import { Engine } from '@gatehouse/engine';
import type { ImageService } from '@gatehouse/images';
import { mutate } from '@gatehouse/mutating-webhook';
import { compilePolicy, type Policy } from '@gatehouse/policy';
import type { KubeObject } from '@gatehouse/kube';
import type { Rule } from '@gatehouse/rules';
import { validate } from '@gatehouse/validating-webhook';
import { review } from './objects.ts';

const silent = createLog('silent');

export const DIGEST = `sha256:${'b'.repeat(64)}`;

export function policyOf(content: object = {}, rules: Rule[] = []): Promise<Policy> {
  const text = JSON.stringify({ mode: 'enforce', ...(rules.length > 0 && { plugins: ['plugin.ts'] }), ...content });
  return compilePolicy([{ file: 'policy', text }], {
    readFile: async () => '',
    loadPlugin: async () => ({ exports: rules, text: '' }),
  });
}

export function patched(object: KubeObject, patch: string | undefined): KubeObject {
  return patch
    ? jsonPatch.applyPatch(object, JSON.parse(Buffer.from(patch, 'base64').toString()), true, false).newDocument
    : object;
}

interface Setting {
  rules?: Rule[];
  /** Namespaces, LimitRanges, and owners. The namespace shop is always there. */
  objects?: KubeObject[];
  images?: Partial<ImageService>;
  log?: Logger;
}

/** Both webhooks behind supertest, with a cluster of the given objects and a registry in which every tag exists. */
export async function webhooks(content?: object, { rules, objects = [], images, log = silent }: Setting = {}) {
  const policy = await policyOf(content, rules);
  const facts = new KnownFacts(policy.reads);
  for (const object of [
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team: 'shop' } } },
    ...objects,
  ])
    facts.learn(object, 'shop');
  const owner = (_: string, { kind, name }: { kind: string; name: string }) =>
    objects.find((object) => object.kind === kind && object.metadata!.name === name);
  const lookUps: string[] = [];
  const registry: ImageService = {
    digest: ({ name }) => (lookUps.push(name), { state: 'known', value: DIGEST }),
    signature: () => ({ state: 'known', value: { signed: true } }),
    close: async () => undefined,
    ...images,
  };
  const engine = new Engine(policy, { cluster: { ...facts, owner }, images: registry });
  const metrics = new Metrics();
  metrics.usePolicy(engine.policy);
  const app = express().use(
    createApp({
      engine: () => engine,
      webhooks: { mutate, validate },
      metrics,
      log,
      draining: () => false,
    }),
  );
  const post = (path: string, body: string | object) => supertest(app).post(path).type('json').send(body);
  const ask = async (path: string, ...args: Parameters<typeof review>) =>
    (await post(path, review(...args)).expect(200)).body.response;

  /** What the API server does: mutate, apply the patch, validate. */
  async function admit(object: KubeObject, request?: Parameters<typeof review>[1]) {
    const mutation = await ask('/mutate', object, request);
    const stored = patched(object, mutation.patch);
    const { allowed, status, warnings } = mutation.allowed ? await ask('/validate', stored, request) : mutation;
    const denied = [...new Set([...(status?.message ?? '').matchAll(/^ {2}- \[([\w-]+)]/gm)].map((match) => match[1]))];
    return { allowed, denied, message: status?.message, warnings, patch: mutation.patch, object: stored };
  }
  return { engine, metrics, lookUps, post, ask, admit };
}
