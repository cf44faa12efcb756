import { expect, it } from 'vitest';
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
];
const CREDENTIALS = [
  ['DB_PASSWORD', 'hunter2'],
  ['apiKey', 'hunter2'],
  ['PGPASSWORD', 'hunter2'],
  [`${'A_'.repeat(150)}PASSWORD`, 'hunter2'],
  ['DSN', 'postgres://app:hunter2@db/app'],
  ['CONN', 'Server=db;Password=hunter2'],
  ['CERT', '-----BEGIN EC PRIVATE KEY-----\nhunter2'],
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

testAbout('secret-in-env', env('TOKEN', 'hunter2'), ['TOKEN']);
