import type { Policy } from '@gatehouse/policy';
import { LabelValues } from './label-values.ts';
import { findEnding, type RelaxedNamespace } from './policy-summary.ts';
import type { Gauge } from './prometheus.ts';

/** On each side of today, so that a pile of expired rows cannot hide the next ones to end. */
const MAX_EXPIRY_SERIES = 50;
const MAX_OWNERS = 500;
const MAX_RELAXED_SERIES = 500;

type NewGauge = (name: string, help: string, labelNames?: string[]) => Gauge;

/** The series that describe the policy in force. Their number is bounded, however many rows it has. */
export class PolicyGauges {
  private readonly expiry: Gauge;
  private readonly ending: Gauge;
  private readonly relaxed: Gauge;
  private readonly relaxedRules: Gauge;
  policy: Policy | undefined;

  constructor(gauge: NewGauge) {
    this.expiry = gauge('exception_expiry_timestamp_seconds', 'When the exceptions nearest to it expire', [
      'exception',
      'owner',
    ]);
    this.ending = gauge('exceptions', 'Exceptions that have expired, or do within two weeks', ['owner', 'state']);
    this.relaxed = gauge('relaxed_namespaces', 'Namespaces in which an override makes some rule milder');
    // Prometheus gives each series the label `namespace` of the Pod that it scraped.
    this.relaxedRules = gauge('relaxed_rules', 'Rules that are milder in this namespace', [
      'relaxed_namespace',
      'mode',
    ]);
    // Time moves an exception from one state to the next, so these are worked out at each scrape.
    Object.assign(this.expiry, { collect: () => this.setExpiry() });
    Object.assign(this.ending, { collect: () => this.setEnding() });
  }

  setRelaxed(namespaces: readonly RelaxedNamespace[]): void {
    this.relaxed.set(namespaces.length);
    this.relaxedRules.reset();
    for (const { name, mode, rules } of namespaces.slice(0, MAX_RELAXED_SERIES))
      this.relaxedRules.set({ relaxed_namespace: name, mode }, rules);
  }

  private setExpiry(): void {
    if (!this.policy) return;
    const { expiring, later, expired } = findEnding(this.policy, Date.now());
    const nearest = [...expiring, ...later].slice(0, MAX_EXPIRY_SERIES).reverse();
    this.expiry.reset();
    // Rows may share their labels, and then the one that ends first is written last.
    for (const { row, target, expiresAt } of [...nearest, ...expired.slice(0, MAX_EXPIRY_SERIES)])
      this.expiry.set({ exception: target, owner: row.owner ?? '' }, expiresAt / 1000);
  }

  private setEnding(): void {
    if (!this.policy) return;
    const { expiring, expired } = findEnding(this.policy, Date.now());
    const owners = new LabelValues({ known: 0, seen: MAX_OWNERS });
    this.ending.reset();
    for (const [state, exceptions] of Object.entries({ expired, expiring }))
      for (const { row } of exceptions) this.ending.inc({ owner: owners.label(row.owner ?? 'unowned'), state });
  }
}
