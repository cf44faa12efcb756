import { unescape } from 'node:querystring';
import { fail } from '../language/errors.ts';
import { BuiltMap, Instance } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';

// Go's net/url is followed here. JavaScript's URL would change the case of a host, drop `:443` and resolve `..`.

const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w\-.:~!$&'()*+,;=%@]*$/;
const HOST = /^(?:[\w\-.~!$&'()*+,;=:[\]<>"\u0080-\uffff]|%25|%[89a-f][\da-f])*$/i;
const ENCODED_PATH = /^[\w\-.~!$&'()*+,;=:@[\]%/]*$/;

class Url extends Instance {
  readonly type = 'kubernetes.URL';
  readonly value: string;
  readonly parts: Parts;

  constructor(parts: Parts, fragment: string) {
    super();
    this.parts = parts;
    this.value = JSON.stringify([parts, fragment]);
  }
}

type Parts = Record<'scheme' | 'user' | 'host' | 'path' | 'query', string>;

function cut(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}

function hostProblem(host: string): string | undefined {
  if (host.startsWith('[') && !host.includes(']')) return "missing ']' in host";
  const portAt = host.startsWith('[') ? host.lastIndexOf(']') + 1 : host.lastIndexOf(':');
  const port = portAt < 0 ? '' : host.slice(portAt);
  if (!/^(:\d*)?$/.test(port)) return `invalid port ${JSON.stringify(port)} after host`;
  return HOST.test(host) ? undefined : 'invalid character in host name';
}

/** The parts of an absolute URL or path, or why it is not one. In a request, `#` is an ordinary character. */
function readParts(text: string, inRequest: boolean): Parts | string {
  if (/[^ -~\u0080-\uffff]/.test(text)) return 'net/url: invalid control character in URL';
  if (text === '') return 'empty url';
  if (text.startsWith(':')) return 'missing protocol scheme';
  const scheme = /^[a-z][a-z\d+.-]*(?=:)/i.exec(text)?.[0].toLowerCase() ?? '';
  const [rest, query] = cut(text.slice((scheme && scheme.length + 1) || 0), '?');
  const parts = { scheme, user: '', host: '', path: rest, query };
  if (text === '*') return parts;
  if (!rest.startsWith('/')) return scheme ? { ...parts, user: rest, path: '' } : 'invalid URI for request';
  if (rest.startsWith('//') && (scheme || (!inRequest && !rest.startsWith('///')))) {
    const [authority] = cut(rest.slice(2), '/');
    const at = authority.lastIndexOf('@');
    parts.user = authority.slice(0, at + 1);
    const problem = hostProblem(authority.slice(at + 1));
    if (problem) return problem;
    if (!USER.test(parts.user)) return 'net/url: invalid userinfo';
    parts.host = unescape(authority.slice(at + 1));
    parts.path = rest.slice(2 + authority.length);
  }
  const bad = BAD_ESCAPE.exec(parts.user + parts.path);
  return bad ? `invalid URL escape ${JSON.stringify(bad.input.slice(bad.index, bad.index + 3))}` : parts;
}

export function urlProblem(text: string): string | undefined {
  const parts = readParts(text, true);
  return typeof parts === 'string' ? `parse ${JSON.stringify(text)}: ${parts}` : undefined;
}

function parse(text: string): Url {
  const [beforeFragment, fragment] = cut(text, '#');
  const parts =
    urlProblem(text) ?? (BAD_ESCAPE.test(fragment) ? 'invalid URL escape' : readParts(beforeFragment, false));
  return typeof parts === 'string'
    ? fail(`URL parse error during conversion from string: ${parts}`)
    : new Url(parts, fragment);
}

function escapedPath({ parts: { path } }: Url): string {
  if (ENCODED_PATH.test(path)) return path;
  const escape = (part: string): string => Buffer.from(part).toString('hex').toUpperCase().replace(/../g, '%$&');
  return unescape(path).replace(/[^\w\-.~$&+,/:;=@]+/g, escape);
}

function queryOf({ parts: { query } }: Url): BuiltMap {
  const values = new BuiltMap();
  const pairs = query.split('&').filter((pair) => !pair.includes(';') && !BAD_ESCAPE.test(pair));
  for (const [key, value] of new URLSearchParams(`&${pairs.join('&')}`)) {
    const list = (values.get(key) ?? []) as string[];
    list.push(value);
    values.set(key, list);
  }
  return values;
}

export const urls: Library = costing(60, {
  'url(string)': parse,
  'isURL(string)': (text: string) => urlProblem(text) === undefined,
  'url.getScheme()': ({ parts }: Url) => parts.scheme,
  'url.getHost()': ({ parts }: Url) => parts.host,
  'url.getHostname()': ({ parts }: Url) => parts.host.replace(/:\d*$/, '').replace(/^\[(.*)\]$/, '$1'),
  'url.getPort()': ({ parts }: Url) => /:(\d*)$/.exec(parts.host)?.[1] ?? '',
  'url.getEscapedPath()': escapedPath,
  'url.getQuery()': queryOf,
});
