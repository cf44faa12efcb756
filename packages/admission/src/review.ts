import type { Engine, Request } from '@gatehouse/engine';
import type { Finding } from '@gatehouse/policy';

export interface Review extends Request {
  uid: string;
  dryRun: boolean;
  /** Set if an object was past a limit, and so was not parsed. `object` then has only a kind and a name. */
  unparsed?: LimitError;
}

export interface Decision {
  findings: readonly Finding[];
  /** The message that refuses the request. */
  denial?: string;
  /** For programs: why it is refused, if not simply `Forbidden`. */
  reason?: string;
  warnings?: string[];
  auditAnnotations?: Record<string, string>;
  /** JSON Patch operations. */
  patch?: readonly unknown[];
}

export type Webhook = (engine: Engine, review: Review) => Promise<Decision>;

/** An object that would take too long, or too much memory, to parse. */
export class LimitError extends Error {
  readonly code = 'too-large';
}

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

export function formatResponse(
  uid: string,
  { denial, reason = 'Forbidden', warnings, auditAnnotations, patch }: Decision,
): string {
  const response = {
    uid,
    allowed: denial === undefined,
    status: denial === undefined ? undefined : { code: 403, reason, message: denial },
    patchType: patch?.length ? 'JSONPatch' : undefined,
    patch: patch?.length ? Buffer.from(JSON.stringify(patch)).toString('base64') : undefined,
    warnings,
    auditAnnotations,
  };
  const isPlain = denial === undefined && !patch?.length && !warnings && !auditAnnotations;
  const text = isPlain ? `{"uid":${JSON.stringify(uid)},"allowed":true}` : JSON.stringify(response);
  return `{"apiVersion":"admission.k8s.io/v1","kind":"AdmissionReview","response":${text}}`;
}
