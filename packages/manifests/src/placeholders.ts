/** What envsubst, Flux, Helm, Jinja, a pipeline's token replacement and a person following a README are meant to fill in. */
const PLACEHOLDER =
  /\$\{\{?[^{}\n]{1,200}\}\}?|\{\{[^\n]{0,500}?\}\}|\{%[^\n]{0,500}?%\}|\$\([\w.-]+\)|\$[A-Za-z_]\w*|<\w[\w .-]*>|#\{[^{}\n]{1,200}\}#?|__[A-Z][A-Z\d_]{0,80}__|\b__[A-Za-z][\w.]{0,80}__/;
const BRACED = /\$\{[^{}\n]{1,200}\}|\{\{[^\n]{0,500}?\}\}|\{%[^\n]{0,500}?%\}/g;

/** A default or an expression may hold a secret, so only a plain name is quoted. */
function describe(placeholder: string): string {
  // A shell takes what follows the dash in `${NAME-text}` for a default.
  const quoted = /^(?!\$\{\w+-)[\w\s.$#{}()<>-]{1,80}$/.test(placeholder)
    ? placeholder
    : (/^\$\{\w+/.exec(placeholder)?.[0] ?? placeholder.slice(0, 2)) + '...' + /[%}]?\}$|$/.exec(placeholder)![0];
  return `the unfilled placeholder ${quoted}`;
}

/** Names the first placeholder in a value, if it has one. */
export function placeholderIn(value: unknown): string | undefined {
  const match = typeof value === 'string' ? PLACEHOLDER.exec(value) : null;
  return match ? describe(match[0]) : undefined;
}

/**
 * The placeholder that keeps a document from being YAML, if one does. `failsAt` parses a text, and gives the offset of
 * its fault. A placeholder is to blame only if the fault goes away or moves without it.
 */
export function blamePlaceholder(
  source: string,
  offset: number,
  failsAt: (text: string) => number | undefined,
): { problem: string; offset: number } | undefined {
  const matches = [...source.matchAll(BRACED)];
  if (matches.length === 0) return undefined;
  // A line that is only a placeholder is a template's own, such as an `if`, so it becomes a comment.
  const filled = source
    .replace(/^([ \t]*)\{(?=[{%].*\}[ \t]*$)/gm, '$1#')
    .replace(BRACED, (placeholder) => 'x'.repeat(placeholder.length));
  const otherFault = failsAt(filled);
  if (otherFault === offset) return undefined;
  // The parser gives no place for some of these faults, so the placeholders are put back until one appears.
  let [low, high] = [0, matches.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const end = matches[middle + 1]!.index;
    if (failsAt(source.slice(0, end) + filled.slice(end)) === otherFault) low = middle + 1;
    else high = middle;
  }
  const match = matches[low]!;
  return { problem: `${describe(match[0])} is not YAML; fill it in first`, offset: match.index };
}
