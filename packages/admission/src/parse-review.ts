import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { isMapping, OPERATIONS, valueAt, type KubeObject } from '@gatehouse/kube';
import type { ReviewSplitter } from './review-splitter.ts';
import { BadReview, type Review } from './review.ts';

/** Large reviews take turns, so that ordinary ones are answered in between and few are held in their parsed form. */
const oneAtATime = pLimit(1);

type Fields = Record<string, unknown>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BadReview('the body is not JSON');
  }
}

function requestIn(text: string): Fields {
  const request = (parseJson(text) as { request?: unknown } | null)?.request;
  if (!isMapping(request)) throw new BadReview('the body is not an AdmissionReview with a request');
  return request;
}

function objectIn(request: Fields, field: 'object' | 'oldObject', uid: string): KubeObject {
  const object = request[field];
  if (!isMapping(object)) throw new BadReview(`request.${field} must be an object`, uid);
  if (isMapping(request.kind)) {
    const { group, version, kind } = request.kind as Record<string, string | undefined>;
    object.apiVersion ??= group ? `${group}/${version}` : version;
    object.kind ??= kind;
    if (object.kind !== kind) throw new BadReview(`request.${field} is not of the kind in request.kind`, uid);
  }
  if (typeof object.apiVersion !== 'string' || typeof object.kind !== 'string')
    throw new BadReview(`request.${field} needs an apiVersion and a kind`, uid);
  return object as KubeObject;
}

function textIn(value: unknown, field: string, uid: string): string {
  if (value != null && typeof value !== 'string') throw new BadReview(`request.${field} must be a string`, uid);
  return value ?? '';
}

function reviewOf(request: Fields, deadline: number): Review {
  const { uid } = request;
  const operation = OPERATIONS.find((known) => known === request.operation);
  if (typeof uid !== 'string' || uid === '' || uid.length > 256)
    throw new BadReview('request.uid is missing or invalid');
  if (!operation) throw new BadReview(`request.operation must be one of ${OPERATIONS.join(', ')}`, uid);
  const {
    username,
    groups,
    uid: userUid,
    extra: userExtra,
  } = isMapping(request.userInfo) ? request.userInfo : ({} as Fields);
  const object = objectIn(request, operation === 'DELETE' && request.object == null ? 'oldObject' : 'object', uid);
  const isConnection = operation === 'CONNECT';
  // The API server sends only the options of a connection. Their kind starts with that of the object, as PodExecOptions does.
  const connected = (): KubeObject => ({
    apiVersion: 'v1',
    kind: /^[A-Z][a-z]*/.exec(object.kind)?.[0] ?? '',
    metadata: { name: textIn(request.name, 'name', uid) },
  });
  return {
    uid,
    operation,
    object: isConnection ? connected() : object,
    oldObject:
      operation === 'UPDATE' ? objectIn(request, 'oldObject', uid) : operation === 'DELETE' ? object : undefined,
    options: isConnection ? object : undefined,
    namespace: textIn(request.namespace, 'namespace', uid),
    subResource: textIn(request.subResource, 'subResource', uid),
    user: textIn(username, 'userInfo.username', uid),
    groups: Array.isArray(groups) ? (groups as string[]) : [],
    dryRun: request.dryRun === true,
    details: {
      resource: textIn(valueAt(request, ['resource', 'resource']), 'resource', uid) || undefined,
      userUid,
      userExtra,
      operationOptions: request.options,
    },
    deadline,
  };
}

async function parseParts({ envelope, objects, uid }: ReviewSplitter, deadline: number): Promise<Review> {
  if (envelope.pastLimit) throw new BadReview(envelope.pastLimit.message, uid, 413);
  await nextTurn();
  const request = requestIn(envelope.takeText());
  const sent = Object.entries(objects).filter(([, part]) => part.sent);
  const unparsed = sent.find(([, part]) => part.pastLimit)?.[1].pastLimit;
  for (const [field, part] of sent) {
    await nextTurn();
    const name = typeof request.name === 'string' ? request.name : undefined;
    request[field] = unparsed ? { metadata: { name } } : parseJson(part.takeText());
  }
  // Judging it gets a turn of its own too.
  await nextTurn();
  const review = reviewOf(request, deadline);
  return { ...review, unparsed };
}

/** Rejects with a BadReview if the body is not a usable AdmissionReview. */
export async function parseReview(body: Buffer | ReviewSplitter, deadline: number): Promise<Review> {
  return Buffer.isBuffer(body)
    ? reviewOf(requestIn(body.toString()), deadline)
    : oneAtATime(parseParts, body, deadline);
}
