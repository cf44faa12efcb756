import { fail } from '../language/errors.ts';
import { Instance } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';

const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = new RegExp(`^(?:${OCTET}\\.){3}${OCTET}$`);

class Address extends Instance {
  readonly type = 'net.IP';
  /** The canonical text. */
  readonly value: string;
  readonly bits: bigint;
  readonly width: 32 | 128;

  constructor(bits: bigint, width: 32 | 128) {
    super();
    this.bits = bits;
    this.width = width;
    const hex = bits.toString(16).padStart(width / 4, '0');
    this.value = width === 32 ? Buffer.from(hex, 'hex').join('.') : canonicalIpv6(hex.match(/.{4}/g)!.join(':'))!;
  }
}

class Prefix extends Instance {
  readonly type = 'net.CIDR';
  readonly value: string;
  readonly address: Address;
  readonly length: number;

  constructor(address: Address, length: number) {
    super();
    this.address = address;
    this.length = length;
    this.value = `${address.value}/${length}`;
  }

  mask({ bits, width }: Address): bigint {
    const hostBits = BigInt(width - this.length);
    return (bits >> hostBits) << hostBits;
  }

  contains(address: Address): boolean {
    return address.width === this.address.width && this.mask(address) === this.mask(this.address);
  }
}

/** A URL's host is read by the same rules as Go's, and is written in the canonical form of RFC 5952. */
function canonicalIpv6(text: string): string | undefined {
  const url = `http://[${text}]`;
  return /^[\da-f:.]+$/i.test(text) && URL.canParse(url) ? new URL(url).hostname.slice(1, -1) : undefined;
}

/** Kubernetes refuses zones, leading zeros and IPv4-mapped addresses. */
function readAddress(text: string): Address | undefined {
  if (IPV4.test(text)) return new Address(BigInt(Buffer.from(text.split('.').map(Number)).readUInt32BE()), 32);
  const halves = canonicalIpv6(text)?.split('::');
  if (!halves) return undefined;
  const [head = '', tail = ''] = halves.map((half) =>
    half
      .split(':')
      .map((group) => group.padStart(4, '0'))
      .join(''),
  );
  const bits = BigInt(`0x${head}${tail.padStart(32 - head.length, '0')}`);
  return bits >> 32n === 0xffffn ? undefined : new Address(bits, 128);
}

function readPrefix(text: string): Prefix | undefined {
  const [, host = '', length] = /^([^/]+)\/(0|[1-9]\d{0,2})$/.exec(text) ?? [];
  const address = readAddress(host);
  return address && Number(length) <= address.width ? new Prefix(address, Number(length)) : undefined;
}

function ip(text: string): Address {
  return readAddress(text) ?? fail(`IP Address ${JSON.stringify(text)} parse error during conversion from string`);
}

function cidr(text: string): Prefix {
  return readPrefix(text) ?? fail('network address parse error during conversion from string');
}

function within(...ranges: string[]): (address: Address) => boolean {
  const prefixes = ranges.map(cidr);
  return (address) => prefixes.some((prefix) => prefix.contains(address));
}

const isLoopback = within('127.0.0.0/8', '::1/128');
const isLinkLocalUnicast = within('169.254.0.0/16', 'fe80::/10');
const isLinkLocalMulticast4 = within('224.0.0.0/24');
const isMulticastOrBroadcast = within('224.0.0.0/4', 'ff00::/8', '255.255.255.255/32');
const containsPrefix = (outer: Prefix, inner: Prefix): boolean =>
  outer.length <= inner.length && outer.contains(inner.address);

export const network: Library = costing(200, {
  'ip(string)': ip,
  'isIP(string)': (text: string) => readAddress(text) !== undefined,
  'ip::isCanonical(string)': (text: string) => ip(text).value === text,
  'string(ip)': ({ value }: Address) => value,
  'ip.family()': ({ width }: Address) => (width === 32 ? 4 : 6),
  'ip.isUnspecified()': ({ bits }: Address) => bits === 0n,
  'ip.isLoopback()': isLoopback,
  'ip.isLinkLocalUnicast()': isLinkLocalUnicast,
  'ip.isLinkLocalMulticast()': (address: Address) =>
    isLinkLocalMulticast4(address) || ((address.bits >> 112n) & 0xff0fn) === 0xff02n,
  'ip.isGlobalUnicast()': (address: Address) =>
    address.bits !== 0n && ![isLoopback, isLinkLocalUnicast, isMulticastOrBroadcast].some((test) => test(address)),
  'cidr(string)': cidr,
  'isCIDR(string)': (text: string) => readPrefix(text) !== undefined,
  'string(cidr)': ({ value }: Prefix) => value,
  'cidr.containsIP(ip)': (prefix: Prefix, address: Address) => prefix.contains(address),
  'cidr.containsIP(string)': (prefix: Prefix, text: string) => prefix.contains(ip(text)),
  'cidr.containsCIDR(cidr)': containsPrefix,
  'cidr.containsCIDR(string)': (prefix: Prefix, text: string) => containsPrefix(prefix, cidr(text)),
  'cidr.ip()': ({ address }: Prefix) => address,
  'cidr.prefixLength()': ({ length }: Prefix) => length,
  'cidr.masked()': (prefix: Prefix) =>
    new Prefix(new Address(prefix.mask(prefix.address), prefix.address.width), prefix.length),
});
