// What the name of a variable, or of a setting inside its value, says about the value.

/**
 * - `password`: any text is a credential.
 * - `action`: something done with a password, as in `RESET_PASSWORD`: how or when it is done, or the password.
 * - `token`: the same, though a plain word may be a mode or a symbol.
 * - `secret`: a credential, or the name of a Kubernetes Secret.
 * - `selector`: a credential, or the key under which a Secret holds one.
 * - `login`: a user with a password, or only the method of logging in.
 * - `account`: a user, perhaps with a password.
 * - `webhook`: an address, perhaps with a token in its path.
 * - `qualified`: a credential's word, and then an unknown one, as in `TOKEN_GITHUB`.
 * - `key`: a word with many meanings, so only a random value counts.
 */
export type NameKind =
  | 'password'
  | 'action'
  | 'token'
  | 'secret'
  | 'selector'
  | 'login'
  | 'account'
  | 'webhook'
  | 'qualified'
  | 'key'
  | 'other';

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;
const endsIn = (words: string): RegExp => new RegExp(`_${anyOf(words)}$`);

/** Only the last words of a name decide, so a long name costs no more than a short one. */
const NAME_LENGTH = 100;

/** Endings that say which one it is, or how it is encoded, and not what it is. */
const VARIANT = new RegExp(
  `(?:_${anyOf(`\\d+ V VALUE B BASE HEX PLAIN PLAINTEXT RAW STRING OLD NEW CURRENT PREVIOUS PRIMARY SECONDARY
    PROD PRODUCTION STAGING STAGE DEV TEST QA RO RW READONLY`)})+$`,
);

const NOT_A_CREDENTIAL = [
  // The shell's working directory.
  /^_(?:OLD)?PWD$/,
  endsIn(
    '\\w*(?:BY|COM|ASK|SUR)PASS NO_?PASS(?:WD|WORD)? (?:PROXY|FASTCGI|UWSGI|SCGI|GRPC|MEMCACHED|FIRST|SECOND|MULTI|LOW|HIGH|RENDER)_PASS',
  ),
  // The tokens of language models, of Cassandra's ring and of paging, and etcd's name for a cluster.
  endsIn('(?:PAD|EOS|BOS|UNK|SEP|CLS|MASK|STOP|PER|INITIAL|PAGE|INITIAL_CLUSTER)_TOKEN'),
  endsIn('(?:MAX|MIN|NUM)(?:_[A-Z]+)?_TOKEN'),
  endsIn(
    '(?:PULL|TLS|SSL|CERTS?|CERTIFICATE|CA|CONFIG|KUBECONFIG|K_8_S|KUBE|KUBERNETES)_SECRET (?:TARGET|SOURCE)_SECRET',
  ),
  endsIn('EXISTING(?:_[A-Z]+)?_SECRET'),
  endsIn(
    '(?:PUBLIC|PUB|PUBLISHABLE|SITE|GPG|KMS|IDEMPOTENCY|PARTITION|CACHE|INSTRUMENTATION|OBJECT|AUTHORIZED)(?:_API)?_?(?:KEYS?|TOKEN)',
  ),
  // Bundlers copy these into the page that every visitor gets.
  /^_(?:NEXT|NUXT|EXPO)_PUBLIC_\w*(?:KEY|TOKEN)$/,
];

/** After a credential's word, these make the name one of its properties: `PASSWORD_FILE`. */
const PROPERTY = new RegExp(
  `_${anyOf(`FILE FILENAME PATH DIR LOCATION NAME NAMESPACE ID ARN REF KEY FIELD PARAM PARAMETER HEADER PREFIX SUFFIX
    URL URI ENDPOINT HOST PORT ADDR ADDRESS SERVICE SERVER TYPE MODE METHOD FORMAT ALGORITHM ALGO ALG SCHEME ENCODER
    ENCODING ENCRYPTION HASH HASHER HASHING CHECKSUM SHA MD VERSION REVISION POLICY REGEX PATTERN LENGTH SIZE TTL TIMEOUT
    EXPIRY EXPIRATION LIFETIME AGE INTERVAL PROVIDER BACKEND STORE SOURCE ENGINE MANAGER REGION CMD COMMAND ENV VAR LABEL
    TEMPLATE ISSUER AUDIENCE SCOPE USER USERNAME ATTRIBUTE CONTRACT RESET`)}S?(?:_|$)`,
);

/** The first that matches decides. */
const KINDS: [NameKind, RegExp][] = [
  ['selector', endsIn('(?:PASSWORD|TOKEN|CREDENTIALS?)_SECRET_KEY KEY_SECRET')],
  ['action', endsIn('(?:RESET|REQUIRE|FORGOT|RECOVER|CHANGE|ASK|PROMPT|SHOW|REMEMBER|ALLOW)_PASSWORD')],
  [
    'password',
    endsIn('[A-Z]*(?:PASSWORDS?|PASSWD|PASSPHRASE|PASS|PWD) (?:BIND|ROOT|ADMIN|DB)?PW [A-Z]*PSK MNEMONIC SEED_PHRASE'),
  ],
  ['password', endsIn('PASSWORD_(?:DB|DATABASE|ADMIN|ROOT|SMTP|MYSQL|POSTGRES|REDIS)')],
  ['password', endsIn('(?:CLIENT|APP|API|JWT|SESSION|COOKIE|SHARED|SIGNING|HMAC|CONSUMER|NEXTAUTH)_?SECRET')],
  [
    'password',
    endsIn('(?:ERLANG|RELEASE|NODE)_COOKIE SECRET_KEY_BASE ROOT_TOKEN_ID SNMP_COMMUNITY (?:HSM|USER|SO)_PIN'),
  ],
  [
    'password',
    endsIn(`[A-Z]*(?:API|SECRET|SECRETACCESS)_?KEYS?
      (?:ACCESS|PRIVATE|ENCRYPTION|SIGNING|MASTER|LICENSE|AUTH|ACCOUNT|FERNET|HMAC|JWT|SHARED|PRESHARED|UNSEAL)_?KEY`),
  ],
  ['token', endsIn('[A-Z]*TOKEN')],
  ['secret', endsIn('[A-Z]*SECRET CREDENTIALS? CREDS')],
  ['login', endsIn('(?:BASIC|MASTER)?AUTH(?:ORIZATION)?(?:_HEADER)? AUTH_USER_INFO')],
  [
    'key',
    endsIn('[A-Z]*KEYS? KEYTAB SALT PEPPER COOKIE PAT SIG SECRET_ID HEADERS BEARER SESSION CLAIM LOGIN LICENSE JWT'),
  ],
  ['account', endsIn('USERS? ACCOUNTS?')],
  ['webhook', endsIn('(?:(?:WEB)?HOOK|NOTIFICATION|NOTIFY|RPC)S?(?:_UR[LI]S?)?')],
];
const CREDENTIAL_WORD = /_(?:PASSWORD|PASSWD|PASSPHRASE|SECRETS?|TOKEN|API_?KEY)(_\w+)$/;

export function kindOfName(name: string): NameKind {
  const words = `_${name.slice(-NAME_LENGTH)}`
    .replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Za-z])(?=\d)|(?<=\d)(?=[A-Za-z])/g, '_')
    .replace(/[\W_]+/g, '_')
    .toUpperCase()
    .replace(VARIANT, '');
  if (NOT_A_CREDENTIAL.some((pattern) => pattern.test(words))) return 'other';
  const kind = KINDS.find(([, pattern]) => pattern.test(words))?.[0];
  if (kind) return kind;
  const rest = CREDENTIAL_WORD.exec(words)?.[1];
  return rest && !PROPERTY.test(rest) ? 'qualified' : 'other';
}
