import { Instance, Optional } from '../language/values.ts';
import { costing, type Library } from './overloads.ts';
import { isDate } from './time.ts';
import { urlProblem } from './urls.ts';

// The problems are worded as Kubernetes words them, since policies put them in their messages.

type Validate = (text: string) => string[];

const LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const NAME = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ENDS = 'must start and end with an alphanumeric character';

function grammar(limit: number, pattern: string, rule: string, examples: string[], unit = 'characters'): Validate {
  const whole = new RegExp(`^(?:${pattern})$`);
  const shown = examples.map((example) => `'${example}', `).join(' or ');
  return (text) => [
    ...(Buffer.byteLength(text) > limit ? [`must be no more than ${limit} ${unit}`] : []),
    ...(whole.test(text) ? [] : [`${rule} (e.g. ${shown}regex used for validation is '${pattern}')`]),
  ];
}

const dns1123Subdomain = grammar(
  253,
  `${LABEL}(\\.${LABEL})*`,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ENDS}`,
  ['example.com'],
);
const labelGrammar = grammar(
  63,
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ENDS}`,
  ['my-name', '123-abc'],
);
const dns1123Label: Validate = (text) =>
  text.includes('.') && !dns1123Subdomain(text).length
    ? [...labelGrammar(text).slice(0, -1), 'must not contain dots']
    : labelGrammar(text);
const dns1035Label = grammar(
  63,
  '[a-z]([-a-z0-9]*[a-z0-9])?',
  "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  ['my-name', 'abc-123'],
);
const NAME_RULE = `consist of alphanumeric characters, '-', '_' or '.', and ${ENDS}`;
const namePart = grammar(63, NAME, `must ${NAME_RULE}`, ['MyName', 'my.name', '123-abc']);
const labelValue = grammar(63, `(${NAME})?`, `a valid label must be an empty string or ${NAME_RULE}`, [
  'MyValue',
  'my_value',
  '12345',
]);

function qualifiedName(text: string): string[] {
  const [name = '', prefix, ...more] = text.split('/').reverse();
  if (more.length) {
    return [
      `a qualified name ${namePart('/')[0]} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    ];
  }
  const ofPrefix = prefix === undefined ? [] : prefix === '' ? ['must be non-empty'] : dns1123Subdomain(prefix);
  const ofName = [...(name === '' ? ['must be non-empty'] : []), ...namePart(name)];
  return [...ofPrefix.map((problem) => `prefix part ${problem}`), ...ofName.map((problem) => `name part ${problem}`)];
}

function isDateTime(text: string): boolean {
  const [day = '', clock = ''] = text.toLowerCase().split('t');
  return isDate(day) && /^([01]\d|2[0-3]):[0-5]\d:[0-5]\d(.\d+)?(z|[+-]\d\d:\d\d)$/.test(clock);
}

/** A prefix may end in a hyphen, since more is added to it. */
const asPrefix =
  (validate: Validate): Validate =>
  (text) =>
    validate(text.replace(/.-$/s, 'a'));
const unless =
  (test: (text: string) => boolean, problem: string): Validate =>
  (text) =>
    test(text) ? [] : [problem];

const VALIDATORS: Record<string, Validate> = {
  dns1123Label,
  dns1123Subdomain,
  dns1035Label,
  qualifiedName,
  dns1123LabelPrefix: asPrefix(dns1123Label),
  dns1123SubdomainPrefix: asPrefix(dns1123Subdomain),
  dns1035LabelPrefix: asPrefix(dns1035Label),
  labelValue,
  uri: (text) => [urlProblem(text) ?? []].flat(),
  uuid: unless((text) => /^[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}$/i.test(text), 'does not match the UUID format'),
  byte: unless((text) => text.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(text), 'invalid base64'),
  date: unless(isDate, 'invalid date'),
  datetime: unless(isDateTime, 'invalid datetime'),
};

class Format extends Instance {
  readonly type = 'kubernetes.NamedFormat';
  readonly value: string;

  constructor(name: string) {
    super();
    this.value = name;
  }
}

export const namedFormats: Library = costing(30, {
  ...Object.fromEntries(Object.keys(VALIDATORS).map((name) => [`format::${name}()`, () => new Format(name)])),
  'format::named(string)': (name: string) =>
    new Optional(Object.hasOwn(VALIDATORS, name) ? new Format(name) : undefined),
  'format.validate(string)': ({ value }: Format, text: string) => {
    const problems = VALIDATORS[value]!(text);
    return problems.length ? new Optional(problems) : Optional.none;
  },
});
