// Expressions for the API server to judge. Each gives a value that `format` can write, or an error.

const each = (texts: string[], make: (literal: string) => string[]): string[] =>
  texts.flatMap((text) => make(JSON.stringify(text)));

const FORMATS = [
  'dns1123Label',
  'dns1123Subdomain',
  'dns1035Label',
  'qualifiedName',
  'dns1123LabelPrefix',
  'dns1123SubdomainPrefix',
  'dns1035LabelPrefix',
  'labelValue',
  'uri',
  'uuid',
  'byte',
  'date',
  'datetime',
];
const CLOCK = [
  'FullYear',
  'Month',
  'DayOfYear',
  'DayOfMonth',
  'Date',
  'DayOfWeek',
  'Hours',
  'Minutes',
  'Seconds',
  'Milliseconds',
];
const list = (holder: string, calls: string): string =>
  `[${calls
    .split(' ')
    .map((call) => `dyn(${holder}.${call})`)
    .join(', ')}]`;

/** Kubernetes 1.34 has these for policies that a later release stored, but refuses a new policy that uses them. */
export const TOO_NEW = ['slice', 'flatten', 'sort', 'reverse', 'distinct', 'lists.range'];

/** Between them they use every other function and macro. `object` is a Pod with one container and the label `app: web`. */
export const WRITTEN: string[] = [
  ...String.raw`
[dyn(9223372036854775807 - 1), dyn(9007199254740993 * 3), dyn(-7 / 2), dyn(-7 % 2), dyn(7u / 2u), dyn(1.0 / 3.0)]
9223372036854775807 + object.spec.terminationGracePeriodSeconds
1 / (object.spec.priority * 2)
[1 < 1.5, 2u > 1, dyn(1) == 1.0, dyn(9007199254740993) == 9007199254740992.0, 'é' < '😀', b'a' < b'b', false < true]
[string(1e6), string(123456.0), string(0.00001), string(-0.0), string(1e21), string(2.5), string(1u), string(b'\xc3\xa9'), string(true)]
[int('-12'), int(2.9), int(3u), int(timestamp(5)), int(duration('1s'))]
[dyn(uint('7')), dyn(uint(7.5)), dyn(double('1e3')), dyn(double(3)), dyn(bool('T')), dyn(size(bytes('é')))]
int(object.metadata.labels.app)
[type(object.spec) == map, type(null) == null_type, type(object.spec.containers) == list, type(object.spec.priority) == int, type(1.0) == double]
object.spec.missing
object.spec.containers[3]
object.metadata.name.missing
object.spec.containers.missing
object.spec.priority + 'a'
[has(object.spec.hostNetwork), has(object.metadata.name.x), has(object.?a.b), object.?a.b.c.hasValue(), object.spec.containers[?5].hasValue()]
[object.spec.missing || true, false && object.spec.missing, object.metadata.labels.app.orValue('x') == 'web']
[?optional.none(), ?optional.of(1), ?optional.ofNonZeroValue(0), ?[4].first(), ?[5, 6].last()]
{?'a': [1][?3], ?'b': [1][?0]}
[optional.none().or(optional.of(1)).value(), optional.of(2).optMap(x, x * 2).orValue(0), optional.of(2).optFlatMap(x, [x][?1]).orValue(9)]
optional.unwrap([optional.of(1), optional.none()]) + [optional.of(2)].unwrapOpt()
object.?missing.value()
{null: 1}.size() + {1.5: 1}.size() + {'a': 1, 'a': 2}['a']
{'a': dyn(null)}.?a.b.hasValue()
[[1, 2].all(i, v, i < v), {'a': 1}.exists(k, v, v == 1), [1, 1].existsOne(i, v, i == v), [1, 2].exists_one(v, v > 0)]
[[1, 2, 3].transformList(i, v, i > 0, i * v), [1, 2].map(v, v > 1, v * 2), [1, 2].filter(v, v < 2)]
[dyn({'a': 1}.transformMap(k, v, v + 1)), dyn(['x'].transformMapEntry(i, v, {v: i})), dyn([7].transformMap(i, v, v))]
[1, 1].transformMapEntry(i, v, {v: i})
object.spec.priority.all(x, true)
[dyn([1, 2].sum()), dyn([1.5].sum()), dyn([duration('1s')].sum()), dyn([2, 1].min()), dyn(['a', 'b'].max()), dyn([1, 1].isSorted())]
[[1, 2, 1].indexOf(1), [1, 2, 1].lastIndexOf(1), [1].indexOf(5), size([1]), {'a': 1}.size()]
[1].filter(x, false).min()
[sets.contains([1, 2], [2]), sets.equivalent([1, 1], [1]), sets.intersects([1], [2])]
['a😀b'.charAt(2), 'a😀b'.substring(1), 'abc'.substring(1, 2), 'ÀB'.lowerAscii(), 'àb'.upperAscii(), ' a\u0085'.trim(), strings.quote('a"')]
['a😀b'.indexOf('b'), 'abab'.indexOf('a', 1), 'abab'.lastIndexOf('a'), 'abab'.lastIndexOf('a', 1), 'a😀'.size(), 'a'.indexOf('')]
'tacocat'.indexOf('a', 30) + 'tacocat'.lastIndexOf('a', 30)
['aaa'.replace('a', 'b', 2), 'ab'.replace('', '-'), 'ab'.replace('b', '$&'), ['a', 'b'].join(), ['a', 'b'].join('-')]
['a,b,c'.split(',', 2), 'ab'.split(''), ''.split(','), 'a'.split(',', 0)]
['ab'.contains('b'), 'ab'.startsWith('b'), 'ab'.endsWith('b'), 'É'.matches('(?i)\\p{Ll}'), matches('a', '^[[:alpha:]]$')]
['a1b22'.findAll('[0-9]*'), 'a1b2'.findAll('\\d', 1), ['ab'.find('b|c'), 'ab'.find('x')]]
'web'.matches(object.metadata.labels.app + '(')
'%d %.2f %f %x %X %o %b %s %%'.format([1234, 2.675, 1234.5, 'hi', 255, 8, 5, duration('90m')])
'%e %.3e'.format([1052.032911275, 0.01])
'%s %s'.format([{'a': [dyn(1.5), dyn(null), dyn(b'x')]}, [double('NaN'), double('Inf')]])
'%f'.format([double('-Inf')])
[string(timestamp('2024-02-29T23:30:00.120+01:00') + duration('1h30m')), string(timestamp(0) - timestamp(90)), string(duration('-1.5ms'))]
[duration('100m').getHours(), duration('100m').getMinutes(), duration('1m').getSeconds(), duration('1.5s').getMilliseconds()]
timestamp(object.metadata.name)
[quantity('1Gi').compareTo(quantity('1G')), sign(quantity('-1m')), quantity('1k').add(5).sub(quantity('1')).asInteger()]
[quantity('1') == quantity('1000m'), quantity('2').isGreaterThan(quantity('1').add(quantity('1'))), quantity('1').sub(2).isLessThan(quantity('0'))]
quantity(object.metadata.labels.app).isInteger()
[semver('1.2.3').major(), semver('1.2.3').minor(), semver('v01.2', true).patch(), semver('1.0.0-a.2').compareTo(semver('1.0.0-a.10'))]
[semver('1.0.0').isGreaterThan(semver('1.0.0-z')), semver('1.0.0-1').isLessThan(semver('1.0.0-a')), semver('1.0.0+a') == semver('1.0.0')]
[cidr('10.0.0.0/8').containsIP('10.1.1.1'), cidr('10.0.0.0/8').containsIP(ip('::1')), cidr('::/0').containsCIDR('1::/16'), cidr('10.0.0.0/9').containsCIDR(cidr('10.0.0.0/8'))]
[dyn(string(cidr('10.1.2.3/12').masked())), dyn(string(cidr('2001:DB8::1/32').ip())), dyn(cidr('::/7').prefixLength())]
[format.named('uuid').hasValue(), format.named('other').hasValue()]
[request.operation != '', request.namespace == 'shop', request.kind.kind == 'Pod', request.resource.resource == 'pods', has(request.subResource), request.name == object.metadata.name]
[request.userInfo.username, namespaceObject.metadata.name, namespaceObject.metadata.labels.tier, namespaceObject.status.phase]
`
    .trim()
    .split('\n'),
  ...['', "'Asia/Kolkata'", "'-02:30'"].map((zone) =>
    list("timestamp('2024-12-31T23:45:06.789Z')", CLOCK.map((field) => `get${field}(${zone})`).join(' ')),
  ),
  ...each(['1000m', '1.5Gi', '2Ki', '1.5k', '1e3', '9Ei', '20E', 'Mi', '0.1n', '1Ti', '100Ti', '.5'], (q) => [
    list(`quantity(${q})`, 'isInteger() asApproximateFloat()'),
  ]),
  JSON.stringify(['', ' 1', '1 ', '1K', '+', '1e', '1.', '-', '1E', '1ki']) + '.map(q, isQuantity(q))',
  ...each(
    [
      'https://u:p@Example.com:443/a/../b c?x=1&x=2&y=%20+;z&w#f',
      '/a%2fb?',
      'http://[::1]:80',
      'mailto:a@b',
      '//host/p',
      'HTTP://h:/é',
    ],
    (u) => [list(`url(${u})`, 'getScheme() getHost() getHostname() getPort() getEscapedPath() getQuery()')],
  ),
  JSON.stringify([
    '',
    'a/b',
    '*',
    'http://a b',
    'http://a:b',
    '/%zz',
    'http://a#b',
    'a:',
    '/a#%',
    'http://[::1',
    '://a',
  ]) + '.map(u, isURL(u))',
  ...each(
    [
      '0.0.0.0',
      '127.0.0.2',
      '169.254.1.1',
      '224.0.0.5',
      '255.255.255.255',
      '::',
      'ff12::1',
      'fe80::1',
      '2001:DB8:0:0:1:0:0:1',
      '::1.2.3.4',
    ],
    (a) => [
      `${list(`ip(${a})`, 'family() isUnspecified() isLoopback() isLinkLocalUnicast() isLinkLocalMulticast() isGlobalUnicast()')} + [dyn(string(ip(${a}))), dyn(ip.isCanonical(${a}))]`,
    ],
  ),
  JSON.stringify([
    '01.1.1.1',
    '1.1.1',
    '::ffff:1.2.3.4',
    'fe80::1%a',
    '1::2::3',
    '1.1.1.1/33',
    '1.1.1.1/08',
    '::/128',
    '1:2:3:4:5:6:7::',
  ]) + '.map(a, [isIP(a), isCIDR(a)])',
  JSON.stringify(['1.2', 'v1.2.3', '01.2.3', '1.2.3-01', '1.2.3-a..b', '1.2.3+01', '1-a', '1.2.3-', '']) +
    '.map(v, [isSemver(v), isSemver(v, true)])',
  ...FORMATS.flatMap((name) => [
    JSON.stringify([
      '',
      'a-',
      'a.b',
      '1a',
      'a/b',
      'YQ==',
      '/a',
      '2024-02-30',
      '2024-02-29',
      '2024-02-29T01:02:03Z',
      '123e4567e89b12d3a456426614174000',
    ]) + `.map(t, format.${name}().validate(t).hasValue())`,
    `format.${name}().validate('-A').value()`,
  ]),
  ...each(['a.b', 'a'.repeat(64)], (text) => [`format.dns1123Label().validate(${text}).value()`]),
  ...each(['/', 'a/b/c'], (text) => [`format.qualifiedName().validate(${text}).value()`]),
];

/** By type, the ways to write a value of it. `$type` stands for another expression. The first `leaves` have none. */
const GRAMMAR: Record<string, { leaves: string[]; forms: string[] }> = {
  int: {
    leaves: [
      '0',
      '1',
      '2',
      '-3',
      '7',
      '9007199254740993',
      '9223372036854775807',
      'int(object.spec.terminationGracePeriodSeconds)',
    ],
    forms: [
      '($int + $int)',
      '($int - $int)',
      '($int * $int)',
      '($int / $int)',
      '($int % $int)',
      '(-($int))',
      'size($string)',
      'size($list)',
      '$list[$int]',
      '$list.sum()',
      '$list.max()',
      'int($double + 0.5)',
      '$string.indexOf($string)',
      '$string.lastIndexOf($string, $int)',
      '$optional.orValue($int)',
      '($bool ? $int : $int)',
      '$list.indexOf($int)',
      '$quantity.compareTo($quantity)',
    ],
  },
  double: {
    leaves: ['0.0', '0.1', '2.0', '-1.5', '1e19', '1e-7'],
    forms: ['($double + $double)', '($double * $double)', '($double / $double)', 'double($int)'],
  },
  string: {
    leaves: ["''", "'a'", "'a,b,a'", "'é😀'", "' Ab '", "'12'", 'string(object.metadata.labels.app)'],
    forms: [
      '($string + $string)',
      'string($int)',
      'string($double)',
      '$string.trim()',
      '$string.upperAscii()',
      '$string.substring($int)',
      '$string.charAt($int)',
      '$string.replace($string, $string)',
      '$string.replace($string, $string, $int)',
      '$string.split($string).join($string)',
      "$string.split($string, $int).join('|')",
      "$string.find('[a-z]+|\\\\d')",
      "$string.findAll('a*', $int).join('|')",
    ],
  },
  bool: {
    leaves: ['true', 'false', 'has(object.spec.hostPID)', 'bool(object.spec.missing)'],
    forms: [
      '($bool && $bool)',
      '($bool || $bool)',
      '(!$bool)',
      '($int < $int)',
      '($int >= $double)',
      '($double == $double)',
      '($string <= $string)',
      '($list == $list)',
      '($int in $list)',
      '$list.all(x, x / $int > 0)',
      '$list.exists(i, x, $bool || i == x)',
      '$list.exists_one(x, x > $int)',
      '$string.contains($string)',
      '$optional.hasValue()',
      '($optional == $optional)',
      '$list.isSorted()',
      'sets.contains($list, $list)',
      '$quantity.isInteger()',
    ],
  },
  list: {
    leaves: ['[1]', '[3, 1, 2]', '[0, 0]', '[1].filter(x, false)'],
    forms: [
      '[$int, $int]',
      '[?$optional, $int]',
      '($list + $list)',
      '$list.map(x, x * $int)',
      '$list.filter(x, x > $int || $bool)',
      '$list.transformList(i, x, i + x)',
    ],
  },
  optional: {
    leaves: ['optional.of(1)', '[1][?1]'],
    forms: [
      'optional.ofNonZeroValue($int)',
      '$list[?$int]',
      '$list.last()',
      '$optional.or($optional)',
      '$optional.optMap(x, x + $int)',
      "{'a': $int}[?$string]",
    ],
  },
  quantity: {
    leaves: ["quantity('0')", "quantity('500m')", "quantity('1Gi')", "quantity('1.5Gi')", "quantity('2k')"],
    forms: ['$quantity.add($quantity)', '$quantity.sub($quantity)', '$quantity.add(2)'],
  },
};

/** Well-typed expressions. `choose` gives a whole number below its argument. */
export function generateExpressions(count: number, choose: (below: number) => number): string[] {
  const pick = <Item>(items: readonly Item[]): Item => items[choose(items.length)]!;
  const write = (type: string, depth: number): string =>
    depth === 0 || (depth < 3 && choose(4) === 0)
      ? pick(GRAMMAR[type]!.leaves)
      : pick(GRAMMAR[type]!.forms).replace(/\$(\w+)/g, (_, part) => write(part, depth - 1));
  return Array.from({ length: count }, () => write(pick(['int', 'double', 'string', 'bool', 'bool', 'list']), 3));
}
