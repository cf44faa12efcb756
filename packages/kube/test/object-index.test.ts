import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { ObjectIndex } from '../src/index.ts';

const ingress = (name, hosts) => ({
  metadata: { name, labels: { a: 'b' }, annotations: { c: 'd' } },
  spec: { rules: hosts.map((host) => ({ host, http: {} })), tls: [] },
});

it('keeps only the fields that are read, through lists', () => {
  const index = new ObjectIndex(['spec.rules.host', 'metadata.labels', 'metadata.labels.a', 'status.absent']);
  index.set(ingress('web', ['a', 'b']), 'shop');
  expect(index.list('shop')).toEqual([
    {
      metadata: { name: 'web', namespace: 'shop', labels: { a: 'b' } },
      spec: { rules: [{ host: 'a' }, { host: 'b' }] },
    },
  ]);
});

it('answers as a plain list would, whatever is set and deleted between its questions', async () => {
  const letter = fc.constantFrom('a', 'b', 'c');
  const step = fc.record({
    namespace: letter,
    name: letter,
    hosts: fc.option(fc.array(letter, { maxLength: 3 })),
    asks: fc.option(letter),
  });
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      const index = new ObjectIndex(['spec.rules.host']);
      const plain = new Map();
      const keys = (objects) => objects.map(({ metadata }) => `${metadata.namespace}/${metadata.name}`).sort();
      for (const { namespace, name, hosts, asks } of steps) {
        if (hosts) index.set(ingress(name, hosts), namespace);
        else index.delete(namespace, name);
        plain.set(`${namespace}/${name}`, hosts);
        if (!asks) continue;
        const expected = (keep) =>
          [...plain]
            .filter(([key, own]) => own && keep(key, own))
            .map(([key]) => key)
            .sort();
        expect(keys(index.find('spec.rules.host', asks))).toEqual(expected((_, own) => own.includes(asks)));
        expect(keys(index.list(asks))).toEqual(expected((key) => key.startsWith(asks)));
      }
    }),
    { seed: 12, numRuns: 200 },
  );
});

it('finds a label in one namespace or in all, and not by a part of it', () => {
  const index = new ObjectIndex(['metadata.labels']);
  for (const [namespace, name, value] of [
    ['a', 'one', 'web'],
    ['a', 'two', 'web-2'],
    ['b', 'three', 'web'],
  ])
    index.set({ metadata: { name, labels: { 'a.example/app': value } } }, namespace);
  const names = (namespace) =>
    index.find('metadata.labels', 'a.example/app=web', namespace).map(({ metadata }) => metadata.name);
  expect([names('a'), names('c'), names()]).toEqual([['one'], [], ['one', 'three']]);
});
