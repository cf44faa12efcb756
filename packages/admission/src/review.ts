import type { Engine, Request } from '@gatehouse/engine';
import type { Finding } from '@gatehouse/policy';
import { isMapping, type KubeObject } from '@gatehouse/kube';

/** A body of twice this many bytes is the smallest that can go past it, so ordinary reviews are never scanned. */
const MAX_DEPTH = 4096;
const OPERATIONS = ['CREATE', 'UPDATE', 'DELETE', 'CONNECT'];

export interface Review extends Request {
  uid: string;
  dryRun: boolean;
}

export interface Decision {
  findings: readonly Finding[];
  /** The message that refuses the request. */
  denial?: string;
  warnings?: string[];
  auditAnnotations?: Record<string, string>;
  /** JSON Patch operations. */
  patch?: readonly unknown[];
}

export type Webhook = (engine: Engine, review: Review) => Promise<Decision>;

/** A request that is not a usable AdmissionReview. With a uid it can be denied; without, only refused over HTTP. */
export class BadReview extends Error {
  readonly uid: string | undefined;
  readonly status: number;
  constructor(message: string, uid?: string, status = 400) {
    super(message);
    this.uid = uid;
    this.status = status;
  }
}

/** The API server writes the uid first, so even a review that we will not parse can be denied properly. */
export function leadingUid(body: Buffer | undefined): string | undefined {
  return /"request"\s*:\s*\{\s*"uid"\s*:\s*"([\w-]+)"/.exec(body?.toString('latin1', 0, 512) ?? '')?.[1];
}

function count(text: string, character: string): number {
  let found = 0;
  for (let at = text.indexOf(character); at >= 0 && found <= MAX_DEPTH; at = text.indexOf(character, at + 1)) found++;
  return found;
}

function isTooDeep(text: string): boolean {
  if (text.length <= 2 * MAX_DEPTH || count(text, '{') + count(text, '[') <= MAX_DEPTH) return false;
  for (let at = 0, depth = 0, quoted = false; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_DEPTH) return true;
  }
  return false;
}

function objectIn(request: Record<string, unknown>, field: 'object' | 'oldObject', uid: string): KubeObject {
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

export function parseReview(body: Buffer, deadline: number): Review {
  const text = body.toString();
  if (isTooDeep(text)) throw new BadReview(`the review is nested more than ${MAX_DEPTH} deep`, leadingUid(body));
  let request: unknown;
  try {
    request = (JSON.parse(text) as { request?: unknown } | null)?.request;
  } catch {
    throw new BadReview('the body is not JSON');
  }
  if (!isMapping(request)) throw new BadReview('the body is not an AdmissionReview with a request');
  const { uid, operation } = request;
  if (typeof uid !== 'string' || uid === '' || uid.length > 256)
    throw new BadReview('request.uid is missing or invalid');
  if (typeof operation !== 'string' || !OPERATIONS.includes(operation))
    throw new BadReview(`request.operation must be one of ${OPERATIONS.join(', ')}`, uid);
  const { username, groups } = isMapping(request.userInfo) ? request.userInfo : ({} as Record<string, unknown>);
  const writes = operation === 'CREATE' || operation === 'UPDATE';
  return {
    uid,
    operation,
    object: writes ? objectIn(request, 'object', uid) : { apiVersion: '', kind: '' },
    oldObject: operation === 'UPDATE' ? objectIn(request, 'oldObject', uid) : undefined,
    namespace: textIn(request.namespace, 'namespace', uid),
    subResource: textIn(request.subResource, 'subResource', uid),
    user: textIn(username, 'userInfo.username', uid),
    groups: Array.isArray(groups) ? (groups as string[]) : [],
    dryRun: request.dryRun === true,
    deadline,
  };
}

export function formatResponse(uid: string, { denial, warnings, auditAnnotations, patch }: Decision): string {
  const response = {
    uid,
    allowed: denial === undefined,
    status: denial === undefined ? undefined : { code: 403, reason: 'Forbidden', message: denial },
    patchType: patch?.length ? 'JSONPatch' : undefined,
    patch: patch?.length ? Buffer.from(JSON.stringify(patch)).toString('base64') : undefined,
    warnings,
    auditAnnotations,
  };
  return JSON.stringify({ apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response });
}
