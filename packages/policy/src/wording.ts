import type { Finding } from './finding.ts';

/** Tenants' text, made safe for one line of a terminal or a warning header. */
export function oneLine(text: string, length = 2000): string {
  const plain = text.slice(0, length + 1).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, ' ');
  return (plain.length > length ? `${plain.slice(0, length - 3)}...` : plain).toWellFormed();
}

/** The rule, the container, the field and the fix. */
export function describeFinding({
  rule,
  container,
  message,
  fix,
  note,
}: Pick<Finding, 'rule' | 'container' | 'message' | 'fix' | 'note'>): string {
  return `[${rule}] ${container ? `container ${container}: ` : ''}${message}; ${fix}${note ? ` (${note})` : ''}`;
}
