// Model-labelled environment variables. A variable is a credential if reading its value helps someone to log in,
// sign or decrypt. Every value is made up, and those in a token's format are assembled here, out of a scanner's sight.

const repeated = (text) => (length) => text.repeat(length).slice(0, length);
export const fake = repeated('FAKEfake0123');
export const hex = repeated('0123deadbeef');
export const base64 = (text) => Buffer.from(text).toString('base64');
export const token = (...parts) => parts.join('');
export const pem = (kind) => `${token('-----BEGIN ', kind, '-----')}\\n${fake(64)}\\n-----END ${kind}-----`;
export const jwt = ['{"alg":"HS256"}', '{"sub":"made-up"}', fake(32)]
  .map((part) => Buffer.from(part).toString('base64url'))
  .join('.');
export const UUID = '00000000-dead-4bee-8f00-0123456789ab';
export const login = (user, password = 'hunter2') => `${user}:${password}@`;

/** One variable on each line: its name, a space and its value. */
export const rows = (table, credential) =>
  table
    .trim()
    .split('\n')
    .map((line) => {
      const [name, ...words] = line.split(' ');
      return { name, value: words.join(' ').replaceAll('\\n', '\n'), credential };
    });
