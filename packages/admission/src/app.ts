import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { Engine } from '@gatehouse/engine';
import { describeFinding, oneLine, ShapeError } from '@gatehouse/policy';
import { Intake } from './intake.ts';
import { logReview } from './log-review.ts';
import type { Metrics } from './metrics.ts';
import { parseReview } from './parse-review.ts';
import { isProbe, PROBE_ANSWER } from './probe.ts';
import { BadReview, formatResponse, LimitError, type Decision, type Review, type Webhook } from './review.ts';

export type WebhookName = 'mutate' | 'validate';

const ROUTE = /^\/(mutate|validate)\/?(?:\?|$)/;

export interface Gate {
  /** The engine for the policy in force. */
  engine(): Engine;
  webhooks: Partial<Record<WebhookName, Webhook>>;
  metrics: Metrics;
  log: Logger;
  /** While true, each answer tells the API server to reconnect elsewhere. */
  draining(): boolean;
}

/** `?timeout=10s` is the time left, rounded up. We keep a second of it, or half of a very short one. */
function budgetOf(url: string): number {
  const seconds = Math.min(Number(/[?&]timeout=(\d+)s/.exec(url)?.[1] ?? 10), 30);
  return Math.max(seconds * 1000 - 1500, seconds * 400);
}

/** What could not be checked is denied, except where nothing is enforced: a policy that only warns never blocks. */
function failure(engine: Engine, review: Review, error: unknown): Decision {
  const finding = engine.couldNotCheck(review, error);
  const message = oneLine(describeFinding(finding), 500);
  return finding.outcome === 'deny'
    ? { findings: [finding], denial: message }
    : { findings: [finding], warnings: [oneLine(message, 256)] };
}

/** Middleware as express takes it. `next` gets any request that is not for a webhook. */
export type App = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** `POST /mutate` and `POST /validate`. It reads the body itself, so mount it before any body parser. */
export function createApp(gate: Gate): App {
  const { metrics, log } = gate;
  const intake = new Intake();

  function handle(name: WebhookName, webhook: Webhook, request: IncomingMessage, response: ServerResponse): void {
    const started = performance.now();
    const send = (status: number, body: string, result: string): void => {
      if (gate.draining()) response.setHeader('connection', 'close');
      // The API server's client retries a 429 that has this header.
      if (status === 429) response.setHeader('retry-after', '1');
      response
        .writeHead(status, { 'content-type': 'application/json', 'content-length': Buffer.byteLength(body) })
        .end(body);
      metrics.countRequest(name, result, (performance.now() - started) / 1000);
    };
    const refuse = ({ message, uid, status }: BadReview): void => {
      if (status !== 429) log.warn({ uid, webhook: name }, message);
      if (uid) send(200, formatResponse(uid, { findings: [], denial: message }), 'invalid');
      else send(status, JSON.stringify({ error: message }), status === 429 ? 'overloaded' : 'invalid');
    };
    const decide = async (review: Review): Promise<void> => {
      if (isProbe(review))
        return send(200, formatResponse(review.uid, name === 'validate' ? PROBE_ANSWER : { findings: [] }), 'probe');
      const engine = gate.engine();
      let decision: Decision;
      let result: string | undefined;
      try {
        if (review.unparsed) throw review.unparsed;
        decision = await webhook(engine, review);
      } catch (error) {
        log.error(
          {
            uid: review.uid,
            webhook: name,
            policy: engine.policy.hash,
            kind: review.object.kind,
            namespace: review.namespace,
          },
          (error as Error).message,
        );
        decision = failure(engine, review, error);
        result = error instanceof ShapeError || error instanceof LimitError ? 'invalid' : 'error';
      }
      send(
        200,
        formatResponse(review.uid, decision),
        result ?? (decision.denial ? 'denied' : decision.patch?.length ? 'patched' : 'allowed'),
      );
      if (decision.findings.length === 0) return;
      // The finding of a failure is a violation, whichever webhook met it.
      const countedAs = result ? 'validate' : name;
      if (!review.dryRun)
        metrics.countFindings(countedAs, decision.findings, engine.policy.controllers.includes(review.user));
      logReview(log, name, engine.policy, review, decision);
    };

    if (request.readableEnded)
      return refuse(new BadReview('the body was already read: mount Gatehouse before any body parser', undefined, 500));
    intake.read(request, response, (body) => {
      if (body instanceof BadReview) return refuse(body);
      parseReview(body, started + budgetOf(request.url!)).then(
        (review) =>
          decide(review).catch((error: Error) => {
            log.error({ uid: review.uid, webhook: name }, error.message);
            if (!response.headersSent) refuse(new BadReview('Gatehouse could not answer', review.uid));
          }),
        (error) => refuse(error instanceof BadReview ? error : new BadReview('the review cannot be read')),
      );
    });
  }

  return (request, response, next) => {
    const name = ROUTE.exec(request.url!)?.[1] as WebhookName | undefined;
    const webhook = name && request.method === 'POST' && gate.webhooks[name];
    if (webhook) handle(name, webhook, request, response);
    else next();
  };
}
