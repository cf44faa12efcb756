import { memoize } from '@gatehouse/kube';
import { kindOfName, type NameKind } from './credentials/names.ts';
import { settingsIn, URL_PASSWORD } from './credentials/settings.ts';
import {
  couldNameObject,
  isLiteral,
  looksGenerated,
  looksRandom,
  namesSecretObject,
  OFTEN_PUBLIC_FORMAT,
  SAMPLE_LENGTH,
  TOKEN_FORMAT,
} from './credentials/values.ts';

/** `doubtful` means that a harmless variable could have the same name and value. */
type Certainty = 'certain' | 'doubtful';

export interface Credential {
  /** Says what kind it is, and never quotes it. */
  description: string;
  certainty: Certainty;
}

const SHORTEST_TOKEN = 20;
/** The addresses that Go's MySQL driver and Oracle's JDBC driver take, which are not URLs. */
const DRIVER_PASSWORD = /^[\w.-]+:(\S{1,300})@(?:tcp|unix)?\(|^jdbc:oracle:\w+:\w+\/([^\s@]+)@/;
/** A token in place of the user. A Sentry address, which ends in a number, has a public key there. */
const URL_USER = /^[a-z+]+:\/\/([\w-]{20,300})@(?![^/]*\/\d+$)/;
const URL_PATH = /^[a-z+]+:\/\/[^/]+\/(.+)/;
const AUTHORIZATION = /^(?:Bearer|Basic) (\S+)$/;
const USER_AND_PASSWORD = /^[\w.@-]+[:/](?!\d+$)([^\s/]+)$/;
/** Options may follow, as in etcd's `jwt,ttl=10m`. They are judged as settings. */
const MODE = /^(?:simple|basic|bearer|jwt|opaque|default|include|omit|same-origin)(?:$|,[\w-]+=)/i;
const HOW_OR_WHEN = /^(?:always|never|once|e?mail|sms|link|manual|prompt)$/i;
/** A currency's symbol, or the address of its contract. */
const CURRENCY = /^(?:[A-Z]{3,5}|0x[\dA-Fa-f]{40})$/;

/** What a literal value is, under each kind of name. */
const BY_NAME: Record<Exclude<NameKind, 'other'>, (value: string) => Certainty | undefined> = {
  password: () => 'certain',
  action(value) {
    if (HOW_OR_WHEN.test(value)) return undefined;
    return /^[A-Za-z_-]+$/.test(value) && !looksRandom(value) ? 'doubtful' : 'certain';
  },
  token(value) {
    if (MODE.test(value) || CURRENCY.test(value)) return undefined;
    return /^(?:[A-Za-z]{1,11}|-?\d+)$/.test(value) ? 'doubtful' : 'certain';
  },
  secret(value) {
    if (MODE.test(value) || namesSecretObject(value)) return undefined;
    return couldNameObject(value) && !/^[a-z]+\d+$/.test(value) ? 'doubtful' : 'certain';
  },
  selector: (value) => (/^[a-z_-]*(?:password|token|key)$/.test(value) ? undefined : BY_NAME.secret(value)),
  login(value) {
    const password = USER_AND_PASSWORD.exec(value)?.[1];
    if (looksRandom(value) || looksGenerated(value) || (password && isLiteral(password))) return 'certain';
    return /^[A-Za-z]+\d+$/.test(value) && !/^(?:oauth|auth|saml|x|sha|md|sigv|krb|v)\d/i.test(value)
      ? 'doubtful'
      : undefined;
  },
  qualified(value) {
    if (looksRandom(value)) return 'certain';
    return /^[A-Za-z]\S{4,}[\d!]$/.test(value) && !/[:/]/.test(value) ? 'doubtful' : undefined;
  },
  account: (value) => (/^[\w.@-]+[:;](?:[A-Za-z]{4,}\d+(?:[:;]|$)|\$\w{1,4}\$)/.test(value) ? 'doubtful' : undefined),
  webhook: (value) => (looksRandom(URL_PATH.exec(value)?.[1] ?? '') ? 'doubtful' : undefined),
  key: (value) =>
    looksRandom(value) || /^(?:[A-Za-z]{6,}\d{3,}|[A-Za-z]{4,}1234\d*)!?$/.test(value) ? 'doubtful' : undefined,
};

/** A setting's name is not remembered: it is a slice of a value, and would keep all of that in memory. */
const kindOfVariable = memoize(kindOfName);

function judgeByName(kind: NameKind, whole: string): Certainty | undefined {
  if (kind === 'other') return undefined;
  const sample = whole.slice(0, SAMPLE_LENGTH).trim();
  const token = AUTHORIZATION.exec(sample)?.[1];
  if (kind !== 'webhook' && !isLiteral(token ?? sample)) return undefined;
  return token ? 'certain' : BY_NAME[kind](sample);
}

function hasPasswordInAddress(value: string): boolean {
  for (const [, password] of value.matchAll(URL_PASSWORD))
    if (isLiteral(password!.slice(0, SAMPLE_LENGTH))) return true;
  const [, mysql, oracle] = DRIVER_PASSWORD.exec(value) ?? [];
  return isLiteral((mysql ?? oracle ?? '').slice(0, SAMPLE_LENGTH));
}

/** Inside a value, `secret: db` and `key=name` are everyday text, so a doubtful setting must also look random. */
function judgeSettings(text: string): Certainty | undefined {
  let result: Certainty | undefined;
  for (const { name, value } of settingsIn(text)) {
    // With a word before it, a connection string's `Pwd` is not taken for the shell's variable.
    const certainty = judgeByName(kindOfName(`setting.${name}`), value);
    if (certainty === 'certain') return certainty;
    if (certainty && looksRandom(value)) result = certainty;
  }
  return result;
}

/** The credential that a variable holds, if any. */
export function findCredential(name: string, value: string): Credential | undefined {
  const certain = (description: string): Credential => ({ description, certainty: 'certain' });
  const isLong = value.length >= SHORTEST_TOKEN;
  const hasUser = value.includes('@');
  if (isLong && TOKEN_FORMAT.test(value)) return certain('a private key or an access token');
  if (hasUser && hasPasswordInAddress(value)) return certain('a URL with a password');
  const inSettings = /[= "]/.test(value) ? judgeSettings(value) : undefined;
  if (inSettings === 'certain') return certain('a setting with a credential');
  const byName = judgeByName(kindOfVariable(name), value);
  if (byName === 'certain') return certain('a literal credential');
  const mayBeToken =
    isLong && (OFTEN_PUBLIC_FORMAT.test(value) || (hasUser && looksRandom(URL_USER.exec(value)?.[1] ?? '')));
  if (byName || inSettings || mayBeToken) return { description: 'what may be a credential', certainty: 'doubtful' };
  return undefined;
}
