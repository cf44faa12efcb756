import type { IncomingMessage } from 'node:http';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { ClusterError, statusError } from './cluster-error.ts';

interface Status {
  message?: string;
  reason?: string;
  metadata?: { continue?: string };
}

/** An answer with an error status, and what it says about trying again. */
export class Refusal extends ClusterError {
  /** The Status object's word for the cause, which a webhook may choose. */
  reason: string | undefined;
  retryAfterSeconds: number | undefined;
  /** With a 410 to a list: a token that goes on from the same place, in the collection as it is now. */
  freshToken: string | undefined;
}

/** The API server explains a refusal in a Status object. A proxy in front of it may send plain text, or break off. */
async function statusIn(content: Readable): Promise<Status> {
  const answer = await text(content).catch(() => '');
  try {
    return (JSON.parse(answer) as Status | null) ?? {};
  } catch {
    return { message: answer.slice(0, 200).trim() };
  }
}

export async function readRefusal(request: string, response: IncomingMessage, content: Readable): Promise<Refusal> {
  const status = response.statusCode!;
  const { message: explanation = '', reason, metadata } = await statusIn(content);
  const { code, message } = statusError(status, `the API server answered ${status} to ${request}: ${explanation}`);
  const refusal = new Refusal(code, message, { status });
  refusal.reason = reason;
  refusal.retryAfterSeconds = Number(response.headers['retry-after']) || undefined;
  refusal.freshToken = metadata?.continue;
  return refusal;
}
