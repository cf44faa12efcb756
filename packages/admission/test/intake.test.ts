import { EventEmitter } from 'node:events';
import { afterEach, expect, it, vi } from 'vitest';
import { Intake } from '../src/intake.ts';
import { ReviewSplitter } from '../src/review-splitter.ts';

const MIB = 2 ** 20;
afterEach(() => vi.useRealTimers());

/** Starts a request, whose `outcome` is set when the intake is done with it. */
function start(intake, length) {
  const request = Object.assign(new EventEmitter(), { headers: { 'content-length': length } });
  const call = { request, response: new EventEmitter(), outcome: undefined };
  intake.read(request, call.response, (outcome) => (call.outcome = outcome));
  return call;
}

function read(text) {
  const call = start(new Intake(), text.length);
  for (const half of [text.slice(0, 1), text.slice(1)]) call.request.emit('data', Buffer.from(half));
  call.request.emit('end');
  return call.outcome;
}

it('measures a body only if it is long, or has enough brackets to be too deep', () => {
  expect(read(`"${'a'.repeat(60_000)}"`)).toHaveLength(60_002);
  expect(read(`"${'a'.repeat(70_000)}"`)).toBeInstanceOf(ReviewSplitter);
  expect(read('['.repeat(5000) + ']'.repeat(5000)).envelope.pastLimit.code).toBe('too-large');
});

it('turns a large review away while others fill their budget, but not an ordinary one', () => {
  const intake = new Intake();
  const [first] = [start(intake, 8 * MIB), start(intake, 8 * MIB)];
  expect([start(intake, MIB).outcome?.status, start(intake, 7000).outcome]).toEqual([429, undefined]);
  first.response.emit('close');
  expect(start(intake, MIB).outcome).toBeUndefined();
});

it('gives the place of a stalled body to a new review', () => {
  vi.useFakeTimers();
  const intake = new Intake();
  const [stalled, complete] = [start(intake, 8 * MIB), start(intake, 8 * MIB)];
  complete.request.complete = true;
  vi.advanceTimersByTime(2000);
  expect([start(intake, MIB).outcome, stalled.outcome?.status, complete.outcome]).toEqual([undefined, 429, undefined]);
});
