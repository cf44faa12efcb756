import { expect, it } from 'vitest';
import { parseReview } from '../src/parse-review.ts';
import { ReviewSplitter } from '../src/review-splitter.ts';

const widget = (spec) => ({ apiVersion: 'example.test/v1', kind: 'Widget', metadata: { name: 'w' }, spec });
/** With the fields in the API server's order. */
const reviewOf = (object, oldObject = null, operation = oldObject ? 'UPDATE' : 'CREATE') => ({
  kind: 'AdmissionReview',
  request: {
    uid: 'the-uid',
    kind: { group: 'example.test', version: 'v1', kind: 'Widget' },
    name: 'w',
    namespace: 'shop',
    operation,
    userInfo: { username: 'developer', groups: ['a'], extra: { object: ['"object":{'] } },
    object,
    oldObject,
    dryRun: true,
  },
});
const keys = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`k${n}`, 0]));
const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth));

function parseInChunks(review, size = 16_384, indent = 0) {
  const body = Buffer.from(JSON.stringify(review, null, indent));
  const splitter = new ReviewSplitter();
  for (let at = 0; at < body.length; at += size) splitter.write(body.subarray(at, at + size));
  return parseReview(splitter, 0);
}

it.each([0, 2])('reads the same review wherever its chunks end, with an indent of %i', async (indent) => {
  const awkward = widget({ object: { oldObject: {} }, '\\': '\\', '"}': ['}}\\"', '{[', 'é€😀', {}, []] });
  const review = reviewOf(awkward, widget(['old']));
  const whole = await parseReview(Buffer.from(JSON.stringify(review)), 0);
  expect(whole).toMatchObject({ object: awkward, oldObject: widget(['old']), user: 'developer', dryRun: true });
  for (let size = 1; size <= 80; size++) expect(await parseInChunks(review, size, indent)).toEqual(whole);
});

it.each([
  ['99,000 items', () => Array(99_000).fill(0)],
  ['a mapping of 97,000 keys', () => keys(97_000)],
  ['30,000 variables', () => Array(30_000).fill({ name: 'A', value: 'b' })],
  ['4,000 levels', () => nested(4000)],
  ['punctuation in a string', () => '[{:,'.repeat(200_000)],
])('parses two objects that each have %s', async (_, spec) => {
  const { unparsed, object, oldObject } = await parseInChunks(reviewOf(widget(spec()), widget(spec())));
  expect([unparsed, 'spec' in object, 'spec' in oldObject]).toEqual([undefined, true, true]);
});

it.each([
  ['100,000 items', () => Array(100_000).fill(0), 'more than 100,000 values'],
  ['a mapping of 100,000 keys', () => keys(100_000), 'more than 100,000 values'],
  ['100 mappings of 127 keys', () => Array(100).fill(keys(127)), 'more than 100,000 values'],
  ['4,100 levels', () => nested(4100), 'nested more than 4096 deep'],
  ['8 MiB of text', () => 'a'.repeat(8 * 2 ** 20), 'larger than 8 MiB'],
])('does not parse an object with %s, and still knows who asked for what', async (_, spec, limit) => {
  for (const review of [reviewOf(widget(spec())), reviewOf(widget(0), widget(spec()))]) {
    const { object, ...rest } = await parseInChunks(review);
    expect(object).toEqual(widget(undefined));
    expect(rest).toMatchObject({
      uid: 'the-uid',
      namespace: 'shop',
      user: 'developer',
      dryRun: true,
      unparsed: { code: 'too-large', message: expect.stringContaining(limit) },
    });
  }
});

it('does not take a deleted object that is too large for one with no labels', async () => {
  const review = await parseInChunks(reviewOf(null, widget(Array(100_000).fill(0)), 'DELETE'));
  expect([review.operation, review.unparsed.code]).toEqual(['DELETE', 'too-large']);
});

it('keeps the uid of a review whose envelope is past a limit', async () => {
  const review = { ...reviewOf(widget(0)), padding: Array(100_000).fill(0) };
  await expect(parseInChunks(review)).rejects.toMatchObject({ uid: 'the-uid', status: 413 });
});

it('refuses a review that ends inside its object', async () => {
  const splitter = new ReviewSplitter();
  splitter.write(Buffer.from('{"request":{"uid":"a","object":{"a":'));
  await expect(parseReview(splitter, 0)).rejects.toMatchObject({ status: 400, uid: undefined });
});
