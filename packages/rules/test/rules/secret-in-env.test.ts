import { expect, it } from 'vitest';
import { secretInEnv } from '../../src/rules/secret-in-env.ts';
import { APP, everyType, inTypes, runRule, testAbout, testRule } from '../rule-tester.ts';

const env = (name, value) => ({ env: [{ name, value }] });
const HARMLESS = [
  ['DB_PASSWORD_FILE', '/run/db/password'],
  ['SECRET_NAME', 'db'],
  ['DB_PASSWORD', '$(OTHER)'],
  ['DB_PASSWORD', ''],
  ['DB_PASSWORD', null],
  ['ALLOW_EMPTY_PASSWORD', 'yes'],
  ['TLS_SECRET', 'web-tls'],
  ['TOKEN_URL', 'https://auth.example/token'],
  ['DSN', 'postgres://app:$(PASSWORD)@db/app'],
  ['API_TOKEN', 'vault:secret/app#token'],
  ['MAX_TOKENS', '4096'],
  ['CACHE_KEY', 'users'],
  ['GOOGLE_APPLICATION_CREDENTIALS', '/var/key.json'],
  ['GOOGLE_APPLICATION_CREDENTIALS', 'key.json'],
  ['PWD', 'app'],
  ['WEBHOOK_SECRET', 'webhook-certs'],
  ['SERVER_SECRET', 'server-tls'],
  ['ETCD_INITIAL_CLUSTER_TOKEN', 'etcd-cluster-1'],
  ['PAD_TOKEN', '[PAD]'],
  ['COST_PER_TOKEN', '0.002'],
  ['AUTH_TOKEN', 'disabled'],
  ['NGINX_FASTCGI_PASS', 'php:9000'],
  ['A_PASSWORD', 'db-password@azurekeyvault'],
  ['B_PASSWORD', 'berglas://bucket/db'],
  ['C_PASSWORD', 'bao:secret/data/db#pw'],
  ['D_PASSWORD', '$__file{/etc/secrets/pw}'],
  ['E_PASSWORD', 'file:/run/secrets/pw'],
];
const CREDENTIALS = [
  ['DB_PASSWORD', 'hunter2'],
  ['apiKey', 'hunter2'],
  ['PGPASSWORD', 'hunter2'],
  [`${'A_'.repeat(150)}PASSWORD`, 'hunter2'],
  ['DSN', 'postgres://app:hunter2@db/app'],
  ['CONN', 'Server=db;Password=hunter2'],
  ['CERT', '-----BEGIN EC PRIVATE KEY-----\nhunter2'],
  ['DB_PASSWORD_PROD', 'hunter2'],
  ['PASSWORD_DB', 'hunter2'],
  ['ODBC', 'Uid=app;Pwd=hunter2'],
  ['DBPASS', 'hunter2'],
  ['PUBLIC_API_DB_PASSWORD', 'hunter2'],
  ['OAUTH_CLIENT_CREDENTIALS_SECRET', 'hunter2'],
  ['AWS_SECRET_ACCESS_KEY', `/${'FAKEhunter2'.repeat(3)}`],
  ['DATA_SOURCE_NAME', 'app:hunter2@tcp(db:3306)/app'],
  ['JAVA_OPTS', '-Djavax.net.ssl.keyStorePassword=hunter2'],
  ['SPRING_APPLICATION_JSON', '{"db":{"password":"hunter2"}}'],
  ['OTEL_EXPORTER_OTLP_HEADERS', 'Authorization=Bearer hunter2'],
  ['AIRFLOW__CORE__FERNET_KEY', 'hunter2='],
  ['NEO4J_AUTH', 'neo4j/hunter2'],
  ['SECOND_URL', 'redis://:$(PASSWORD)@one,redis://:hunter2@two'],
  ['SECOND_SETTING', '-Da.password=$(PASSWORD) -Db.password=hunter2'],
  ['LATE_SETTING', `${'-Xss1m '.repeat(1000)}-Ddb.password=hunter2`],
];
const ignoring = { options: { ignore: ['DEMO_*'] } };

testRule('secret-in-env', {
  valid: [
    ...HARMLESS.map(([name, value]) => [`${name}=${value}`, env(name, value)]),
    ['an ignored name', env('DEMO_PASSWORD', 'hunter2'), ignoring],
  ],
  invalid: [
    ...CREDENTIALS.map(([name, value]) => [name, env(name, value), `${APP}.env[0].value`]),
    [
      'a name that is not ignored',
      {
        env: [
          { name: 'DEMO_TOKEN', value: 'hunter2' },
          { name: 'TOKEN', value: 'hunter2' },
        ],
      },
      `${APP}.env[1].value`,
      ignoring,
    ],
    ['every type of container', everyType(env('TOKEN', 'hunter2')), inTypes('env[0].value')],
  ],
});

it.each(CREDENTIALS)('names %s, and does not repeat its value', (name, value) => {
  const [message] = runRule('secret-in-env', env(name, value)).messages;
  expect(message).toContain(name);
  expect(message).not.toContain('hunter2');
});

it.each([
  ['SERVER_SECRET', 'shop-server', true],
  ['STORAGE_KEY', 'FAKEfake0123FAKEfake0123', true],
  ['BASE_TOKEN', 'gold', true],
  ...CREDENTIALS.map(([name, value]) => [name, value, false]),
])('only warns of a doubtful one: %s', (name, value, warnOnly) => {
  const faults = [];
  secretInEnv.checkContainer(env(name, value), (fault) => faults.push(fault), {
    options: secretInEnv.options.parse({}),
    pod: { containers: [] },
  });
  expect(faults).toMatchObject([{ warnOnly }]);
});

testAbout('secret-in-env', env('TOKEN', 'hunter2'), ['TOKEN']);

it.each(['xkey=abc ', 'a://b:$C@d '])(
  'reads 5,000 settings like %j in a Pod, and reports each variable past that',
  (text) => {
    const unread = (counts, given) => {
      const containers = counts.map((count, n) => ({ name: `c${n}`, ...env(`V${n}`, text.repeat(count)) }));
      return runRule('secret-in-env', { spec: { containers } }, given).about;
    };
    expect(unread([3000, 2000])).toEqual([]);
    expect(unread([3000, 2001, 10])).toEqual(['V1']);
    expect(unread([100_000, 10], { options: { ignore: ['V0'] } })).toEqual([]);
  },
);
