import { memoize } from '@gatehouse/kube';

const SECRET_WORD =
  /(?:PASSWORD|PASSWD|PASSPHRASE|SECRET|TOKEN|APIKEY|(?:^|_)(?:PASS|PWD|CREDENTIALS?)|(?:API|ACCESS|SECRET|PRIVATE|ENCRYPTION|SIGNING|MASTER|LICENSE|AUTH|ACCOUNT)_KEY(?:_BASE)?)(?:_?\d+|_VALUE|_B64|_BASE64)?$/;
/** Names that end in a secret word but hold a switch, or name a Kubernetes Secret. */
const HARMLESS_NAME =
  /^PWD$|(?:^|_)(?:ALLOW|USE|ENABLE|DISABLE|REQUIRE|SKIP|GENERATE|RANDOM|EXISTING|MAX|MIN|PUBLIC|PROXY_PASS)(?:_|$)|(?:PULL|TLS|CERTS?|CA|CONFIG|CREDENTIALS?|K8S|KUBE|KUBERNETES)_SECRET$/;
/** Switches, paths, addresses, and references that something else fills in. */
const HARMLESS_VALUE =
  /^(?:true|false|yes|no|on|off|none|null|0|1)$|^(?:\.{0,2}|~)(?:\/[\w.-]+)+\/?$|^[\w./-]+\.(?:json|ya?ml|pem|key|txt)$|^[a-z]:\\|^(?:https?|file|gs|s3|op|sm|ssm|gcpsm|ref\+\w+):\/\/|^(?:vault:|arn:|projects\/)|^<[^<>]*>$/i;
const REFERENCE = /\$\([\w.-]+\)|\$\{[^{}]*\}|^\$[A-Z_]+$|\{\{[^{}]*\}\}/;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/;
const PASSWORD_SETTING = /(?:^|[;?&\s.-])(?:password|pwd|accountkey)=([^;&\s]+)/i;
const KNOWN_FORMAT =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY|\b(?:gh[pousr]_[A-Za-z\d]{36}|github_pat_\w{22}|glpat-[\w-]{20}|xox[abps]-[\w-]{20}|sk_live_\w{20})/;
/** Every form above has one of these, and most values have none. */
const SUSPECT = /[@=]|PRIVATE KEY|gh[pousr]_|github_pat_|glpat-|xox|sk_live_/;

/** The secret word is at the end of a name, and splitting a name of megabytes into words would hold up other reviews. */
const MAX_NAME_LENGTH = 256;

const namesSecret = memoize((name) => {
  const words = name
    .slice(-MAX_NAME_LENGTH)
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[.-]/g, '_')
    .toUpperCase();
  return SECRET_WORD.test(words) && !HARMLESS_NAME.test(words);
});

function isLiteral(value: string | undefined): boolean {
  return value !== undefined && !HARMLESS_VALUE.test(value) && !REFERENCE.test(value);
}

/** Says what kind of credential a variable holds, without quoting it; undefined if none. */
export function describeCredential(name: string, value: string): string | undefined {
  if (SUSPECT.test(value)) {
    if (KNOWN_FORMAT.test(value)) return 'a private key or an access token';
    if (isLiteral(URL_PASSWORD.exec(value)?.[1])) return 'a URL with a password';
    if (isLiteral(PASSWORD_SETTING.exec(value)?.[1])) return 'a setting with a password';
  }
  return namesSecret(name) && value.trim() !== '' && isLiteral(value) ? 'a literal credential' : undefined;
}
