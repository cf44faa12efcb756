import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { compileImagePattern, parseImage, parseQuantity } from '../src/index.ts';

const digest = `sha256:${'a'.repeat(64)}`;
const text = (...tokens) => fc.array(fc.constantFrom(...tokens), { maxLength: 8 }).map((parts) => parts.join(''));

it.each([
  ['1.5Gi', 1.5 * 2 ** 30],
  ['1e3', 1000],
  ['1E', 1e18],
  ['100m', 0.1],
  [2, 2],
  [0.5, 0.5],
  ['.5k', 500],
  ['+1M', 1e6],
  ['5n', 5e-9],
])('the quantity %s', (written, value) => expect(Number(parseQuantity(written)) / 1e9).toBeCloseTo(value, 9));

it.each(['1GB', '1K', '1ki', '', 'Gi', '1 Gi', '1e', '1.2.3', true])('%s is no quantity', (written) =>
  expect(parseQuantity(written)).toBeUndefined(),
);

it('a quantity with no suffix is its number', async () => {
  await fc.assert(
    fc.property(text('1', '0', '9', '.', 'e', '-', 'Mi', 'm'), (written) => {
      const nanos = parseQuantity(written);
      if (nanos !== undefined && /^[\d.]+$/.test(written)) expect(Number(nanos) / 1e9).toBeCloseTo(Number(written), 6);
      if (nanos !== undefined) expect(written).toMatch(/\d/);
    }),
    { seed: 2, numRuns: 5000 },
  );
});

it.each([
  ['nginx', 'docker.io/library/nginx', undefined, undefined],
  ['index.docker.io/a/b:1', 'docker.io/a/b', '1', undefined],
  ['reg.test:5000/a/b', 'reg.test:5000/a/b', undefined, undefined],
  ['localhost/a', 'localhost/a', undefined, undefined],
  ['[::1]:5000/a:b', '[::1]:5000/a', 'b', undefined],
  [`a:1@${digest}`, 'docker.io/library/a', '1', digest],
])('the image %s', (written, name, tag, digest) => expect(parseImage(written)).toMatchObject({ name, tag, digest }));

it.each([
  '',
  'A',
  'a:',
  'a@sha256:12',
  'a b',
  'https://a.test/b',
  'a.test/../b',
  'u:p@a.test/b',
  'a.test/b?c',
  `${'a-'.repeat(400)}!`,
])('%s is no image', (written) => {
  expect(parseImage(written)).toBeUndefined();
});

it('a parsed image is safe in a URL, and parses to itself', async () => {
  await fc.assert(
    fc.property(
      text('a', 'b.test', '/', ':', '5000', '@', digest, '.', '..', '_', '-', '?', '#', '%2f', '\\', ' '),
      (written) => {
        const image = parseImage(written);
        if (!image) return;
        const path = `/v2/${image.repository}/manifests/${image.tag ?? 'latest'}`;
        expect(new URL(`https://registry.test${path}`).pathname).toBe(path);
        expect(image.registry).not.toMatch(/[/@?#\\ ]/);
        expect(parseImage(image.name).name).toBe(image.name);
      },
    ),
    { seed: 3, numRuns: 20_000 },
  );
});

it.each([
  ['ghcr.io/acme/*', 'ghcr.io/acme/a/b:1', true],
  ['ghcr.io/acme/*', 'ghcr.io/acme-evil/a', false],
  ['*.acme.io/*', 'other.example/x.acme.io/app', false],
  ['ghcr.io', 'ghcr.io.evil.example/a', false],
  ['docker.io/*', 'nginx', true],
  ['nginx', 'docker.io/library/nginx:1', true],
  ['nginx:1.*', 'nginx:2', false],
])('the pattern %s on %s', (pattern, image, matches) =>
  expect(compileImagePattern(pattern)(parseImage(image))).toBe(matches),
);
