export type Matcher = (text: string) => boolean;

/** `*` matches any run of characters. There is no backtracking, so tenants' text cannot make it slow. */
export function compileGlob(pattern: string): Matcher {
  if (!pattern.includes('*')) return (text) => text === pattern;
  const middle = pattern.split('*');
  const first = middle.shift()!;
  const last = middle.pop()!;
  return (text) => {
    if (!text.startsWith(first)) return false;
    let from = first.length;
    for (const part of middle) {
      const at = text.indexOf(part, from);
      if (at < 0) return false;
      from = at + part.length;
    }
    return text.length - last.length >= from && text.endsWith(last);
  };
}

export function compileGlobs(patterns: readonly string[]): Matcher {
  const matchers = patterns.map(compileGlob);
  return (text) => matchers.some((matches) => matches(text));
}

/** Whether some text matches both. Two patterns with a `*` can absorb each other's middles, so their ends decide. */
export function globsOverlap(a: string, b: string): boolean {
  if (!a.includes('*')) return compileGlob(b)(a);
  if (!b.includes('*')) return compileGlob(a)(b);
  const [startA, startB] = [a.slice(0, a.indexOf('*')), b.slice(0, b.indexOf('*'))];
  const [endA, endB] = [a.slice(a.lastIndexOf('*') + 1), b.slice(b.lastIndexOf('*') + 1)];
  return (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA));
}
