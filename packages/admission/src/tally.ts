interface Branch {
  count: number;
  below?: Map<string, Branch>;
}

/** Counts by label values until a scrape collects them. The client's own `inc` checks and hashes its labels each time. */
export class Tally {
  private readonly root: Branch = { count: 0 };

  add(...values: string[]): void {
    let branch = this.root;
    for (const value of values) {
      const below = (branch.below ??= new Map<string, Branch>());
      branch = below.get(value) ?? below.set(value, { count: 0 }).get(value)!;
    }
    branch.count++;
  }

  drain(take: (values: string[], count: number) => void, branch = this.root, values: string[] = []): void {
    if (branch.count > 0) take(values, branch.count);
    branch.count = 0;
    for (const [value, child] of branch.below ?? []) this.drain(take, child, [...values, value]);
  }
}
