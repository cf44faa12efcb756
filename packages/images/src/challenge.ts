export type Challenge = { scheme: 'basic' } | { scheme: 'bearer'; realm: string; service: string | undefined };

/** A scheme, or a parameter with a quoted or a bare value. */
const PART = /[\s,]*([\w!#$%&'*+.^`|~-]+)(?:\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,]*)))?/gy;

/** Reads a WWW-Authenticate header. Of several challenges, a bearer one is preferred. */
export function parseChallenge(header: string): Challenge | undefined {
  const schemes = new Map<string, Map<string, string>>();
  let parameters: Map<string, string> | undefined;
  for (const [, name = '', quoted, bare] of header.matchAll(PART)) {
    const value = quoted?.replace(/\\(.)/g, '$1') ?? bare;
    if (value !== undefined) parameters?.set(name.toLowerCase(), value);
    else schemes.set(name.toLowerCase(), (parameters = new Map<string, string>()));
  }
  const bearer = schemes.get('bearer');
  const realm = bearer?.get('realm');
  if (realm) return { scheme: 'bearer', realm, service: bearer!.get('service') };
  return schemes.has('basic') ? { scheme: 'basic' } : undefined;
}
