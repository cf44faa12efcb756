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
