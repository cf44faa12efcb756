// The API server reads a manifest into Go's types and writes it out again, which drops most empty values.
import { parseQuantity } from '../quantity.ts';
import { isMapping } from '../shape.ts';

/** Mappings whose keys are the user's, and in which an empty value is kept. */
const TEXT_MAPS = new Set([
  'labels',
  'annotations',
  'matchLabels',
  'nodeSelector',
  'data',
  'stringData',
  'binaryData',
  'parameters',
  'volumeAttributes',
]);
const QUANTITY_MAPS = new Set([
  'limits',
  'requests',
  'overhead',
  'hard',
  'capacity',
  'max',
  'min',
  'default',
  'defaultRequest',
]);
/** Fields that are not pointers in Go, so that false or 0 is the same as not set. */
const PLAIN_FIELDS = new Set([
  ...[
    'hostNetwork',
    'hostPID',
    'hostIPC',
    'stdin',
    'stdinOnce',
    'tty',
    'readOnly',
    'paused',
    'publishNotReadyAddresses',
  ],
  ...[
    'hostPort',
    'nodePort',
    'targetPort',
    'minReadySeconds',
    'initialDelaySeconds',
    'timeoutSeconds',
    'periodSeconds',
  ],
  ...['successThreshold', 'failureThreshold', 'globalDefault', 'unschedulable'],
]);
/** Texts that are pointers or are always written, so that an empty one stays. */
const KEPT_TEXTS = new Set([
  'storageClassName',
  'ingressClassName',
  'runtimeClassName',
  'apiGroup',
  'type',
  'localhostProfile',
]);

/** As the API server writes it: 0.5 is `500m`, and 1024Mi is `1Gi`. */
export function canonicalQuantity(written: unknown): unknown {
  const nanos = parseQuantity(written);
  if (nanos === undefined || nanos < 0n || /e[+-]?\d/i.test(String(written))) return written;
  if (nanos === 0n) return '0';
  // Resources are rounded up to thousandths.
  let amount = (nanos + 999_999n) / 1_000_000n;
  const isBinary = String(written).endsWith('i') && amount % 1000n === 0n && amount >= 1_024_000n;
  const [base, suffixes] = isBinary
    ? [1024n, ['', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi', 'Ei']]
    : [1000n, ['m', '', 'k', 'M', 'G', 'T', 'P', 'E']];
  if (isBinary) amount /= 1000n;
  let power = 0;
  for (; amount % base === 0n && power < suffixes.length - 1; power++) amount /= base;
  return `${amount}${suffixes[power]}`;
}

function isDropped(key: string, value: unknown, parent: string): boolean {
  if (value == null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (isMapping(value)) return (TEXT_MAPS.has(key) || QUANTITY_MAPS.has(key)) && Object.keys(value).length === 0;
  if (value === '') return !KEPT_TEXTS.has(key) || (key === 'type' && parent !== 'hostPath');
  return !value && PLAIN_FIELDS.has(key) && !(key === 'readOnly' && parent === 'csi');
}

/** A copy, as the API server would write it out. `key` is the field that holds the value. */
export function decoded(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => decoded(item, key === 'limits' ? '' : key));
  if (!isMapping(value)) return key === 'sizeLimit' ? canonicalQuantity(value) : value;
  const entries = Object.entries(value);
  if (TEXT_MAPS.has(key)) return Object.fromEntries(entries.map(([name, text]) => [name, decoded(text ?? '')]));
  if (QUANTITY_MAPS.has(key))
    return Object.fromEntries(entries.map(([name, amount]) => [name, canonicalQuantity(amount ?? 0)]));
  const copy: Record<string, unknown> = {};
  for (const [name, child] of entries)
    if (name !== '__proto__' && !isDropped(name, child, key)) copy[name] = decoded(child, name);
  return copy;
}
