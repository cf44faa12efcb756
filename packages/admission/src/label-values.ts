/** Bounds the values of a label that tenants influence. Those past the cap are counted as `other`. */
export class LabelValues {
  private readonly values = new Set<string>();
  private readonly caps: { known: number; seen: number };
  private readonly counts = { known: 0, seen: 0 };

  /** `known` values come from the platform team; `seen` ones from requests, which cannot crowd the first out. */
  constructor(caps: { known: number; seen: number }) {
    this.caps = caps;
  }

  /** Says whether the value has a series of its own. */
  add(value: string, source: 'known' | 'seen'): boolean {
    if (this.values.has(value)) return true;
    if (this.counts[source] >= this.caps[source] || value.length > 253) return false;
    this.counts[source]++;
    this.values.add(value);
    return true;
  }

  label(value: string): string {
    return this.add(value, 'seen') ? value : 'other';
  }
}
