import { BlockList, isIP } from 'node:net';

// Image names come from tenants, who must not steer us to this host or to a cloud's metadata service.
const forbidden = new BlockList();
for (const range of [
  '0.0.0.0/8',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '100.100.100.200/32',
  '::/96',
  'fe80::/10',
  'fd00:ec2::/32',
  '64:ff9b::7f00:0/104',
  '64:ff9b::a9fe:0/112',
]) {
  const [address = '', prefix] = range.split('/');
  forbidden.addSubnet(address, Number(prefix), isIP(address) === 4 ? 'ipv4' : 'ipv6');
}

export function isForbiddenAddress(address: string): boolean {
  const family = isIP(address);
  return family !== 0 && forbidden.check(address, family === 4 ? 'ipv4' : 'ipv6');
}

export function isListed(url: URL, insecure: readonly string[]): boolean {
  return (
    insecure.includes(url.host) ||
    insecure.includes(`${url.hostname}:${url.port || (url.protocol === 'http:' ? 80 : 443)}`)
  );
}

export function forbiddenHost(host: string): string {
  return `${host} is a loopback or link-local address, and is not in registries.insecure`;
}

/** Why a URL may not be fetched, judging by its text. A name's addresses are checked when it is connected to. */
export function refusalOf(url: URL, insecure: readonly string[]): string | undefined {
  if (url.protocol !== 'https:' && url.protocol !== 'http:') return 'the registry named a URL that is not HTTP';
  if (isListed(url, insecure)) return undefined;
  if (url.protocol === 'http:') return `${url.host} uses plain HTTP, and is not in registries.insecure`;
  const local = /(^|\.)localhost\.?$/.test(url.hostname) || isForbiddenAddress(url.hostname.replace(/^\[|\]$/g, ''));
  return local ? forbiddenHost(url.host) : undefined;
}
