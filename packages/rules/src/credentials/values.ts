// What a value's own form says about it.

/** The start of a value shows its form, so a long value costs no more than a short one. */
export const SAMPLE_LENGTH = 300;

const either = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

const SWITCH_OR_BLANK = either(
  /^(?:true|false|yes|no|on|off|none|null|nil|enabled?|disabled?|required|optional|auto|-?\d|\d+\.\d+)$/,
  /^\d{1,4}(?:ms|[smhd])$/,
  /^(?:empty|unset|unused|undefined|n\/a|not[-_ ]?(?:needed|used|set|required)|redacted|x{3,}|\W*)$/,
);
/** Text that the kubelet, a shell, a template or a pipeline replaces. */
const PLACEHOLDER = either(
  /\$\([^()]+\)|\$\w*\{[^{}]*\}|\{\{[^{}]*\}\}|^(?:\$[({]|\{\{|<%)/,
  /^(?:<.*>|\[\w+\]|\[\[.*\]\]|__\w+__|#\{.*\}#?|%[\w():]+%|%s|%\(\w+\)s|@\w+@|\{\w+\}|\(\(.*\)\))$/,
);
const SHELL_VARIABLE = /^\$(?:[A-Z_][A-Z\d_]*|[a-z_]+|\d)$/;
/** Where a secret store's injector finds the value, or the value in encrypted form. */
const STORE_REFERENCE = either(
  /^\{?[a-z][\w+.-]*:\/\//,
  /^(?:>>)?(?:vault|bao|arn|file|env|ssm|sm|gcp|gsm|aws|azure|akeyless|conjur|secretsmanager|classpath):/,
  /^(?:projects\/|os\.environ\/|ENC[([]|\{cipher\}|@Microsoft\.KeyVault\()|@azurekeyvault(?:\?|$)/,
);
const PATH = either(
  /^(?:\.{0,2}|~)(?:\/[\w.@-]+)+\/?$|^[a-z]:\\/,
  /^[\w./-]+\.(?:json|ya?ml|pem|key|crt|txt|p12|jks|conf)$/,
);
const UUID = /^(?:[a-z][a-z\d]*-){0,2}[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Words seldom change between digits and letters, or from capitals to small letters, three times with no break. */
export function looksRandom(value: string): boolean {
  const isMixed = (run: string): boolean =>
    (run.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)|[A-Z]{2}(?=[a-z])/g)?.length ?? 0) >= 3;
  return UUID.test(value) || (!/\s/.test(value) && (value.match(/[A-Za-z\d]{12,}/g) ?? []).some(isMixed));
}

/** Too short for `looksRandom`, but it changes between digits and letters more often than a name such as `K8sOAuth2`. */
export function looksGenerated(value: string): boolean {
  return /^[A-Za-z\d]{8,}$/.test(value) && (value.match(/\d(?=[A-Za-z])|[A-Za-z](?=\d)/g)?.length ?? 0) >= 4;
}

/** One in 64 keys in base64 starts with a slash. */
function isPath(value: string): boolean {
  return PATH.test(value) && !(/^[A-Za-z\d/]+$/.test(value) && /[A-Z]/.test(value) && looksRandom(value));
}

/** Whether it is the thing itself, and not a switch, a path or a reference to something kept elsewhere. */
export function isLiteral(value: string): boolean {
  return !(
    SWITCH_OR_BLANK.test(value) ||
    PLACEHOLDER.test(value) ||
    SHELL_VARIABLE.test(value) ||
    STORE_REFERENCE.test(value) ||
    isPath(value)
  );
}

/** `db-main`, or `shop/db-main` with its namespace. */
export function couldNameObject(value: string): boolean {
  return /^[a-z][a-z\d._/-]*$/.test(value) && !looksRandom(value);
}

/** A name with one of the words that people put in the names of Secrets. */
export function namesSecretObject(value: string): boolean {
  return (
    couldNameObject(value) &&
    /[-._/](?:tls|ssl|ca|certs?|certificates?|config|credentials?|creds|login)(?![a-z])/.test(value)
  );
}

/** Each alternative has a bounded length, or cannot overlap another match of itself, so a search is linear. */
const TOKEN_FORMATS = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY/,
  // The same line in base64, for PKCS #8, RSA, EC and OpenSSH.
  /LS0tLS1CRUdJTiB(?:QUklWQVRF|SU0EgUFJJVkFU|FQyBQUklWQVRF|PUEVOU1NIIFBSSVZB)/,
  /AGE-SECRET-KEY-1[A-Z\d]{58}/,
  /\b(?:gh[pousr]_[A-Za-z\d]{36}|github_pat_\w{22}|gl(?:pat|rt|dt|ptt)-[\w-]{20})/,
  /\b(?:npm_[A-Za-z\d]{36}|pypi-AgE[\w-]{40}|dckr_pat_[\w-]{20}|hf_[A-Za-z\d]{34})/,
  /\b(?:xox[abeprs]-\d[\w-]{19}|[sr]k_live_\w{20}|whsec_\w{24}|SG\.[\w-]{22}\.[\w-]{43})/,
  /\b(?:sk-(?:proj|ant|svcacct)-[\w-]{32}|hv[sb]\.[\w-]{24}|do[por]_v1_[\da-f]{64}|tskey-[a-z]{3,8}-[\w-]{20})/,
  /\b(?:gl(?:sa|c)_\w{32}|shp(?:at|ss|ca|pa)_[\da-f]{32}|dapi[\da-f]{32}|GOCSPX-[\w-]{28})/,
  /hooks\.slack\.com\/services\/T\w{6,12}\/B\w{6,12}\/\w{20}|discord(?:app)?\.com\/api\/webhooks\/\d{10,20}\/[\w-]{40}/,
];
export const TOKEN_FORMAT = new RegExp(TOKEN_FORMATS.map(({ source }) => source).join('|'));

/** A signed JSON Web Token, and Google's API key. Some of each are made to be published. */
export const OFTEN_PUBLIC_FORMAT = /\.eyJ[\w-]{8,}\.[\w-]{16}|\bAIza[\w-]{35}/;
