import { boolYaml11Tag, CORE_SCHEMA, defineScalarTag, mergeTag, NOT_RESOLVED, type ScalarTagDefinition } from 'js-yaml';

const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+|0|[1-9]\d*)$/;
const FLOAT = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;

function readInteger(digits: string): number {
  const match = INTEGER.exec(digits);
  return match ? Number(match[2]!.replace(/^0(?=\d)/, '0o')) * (match[1] === '-' ? -1 : 1) : NaN;
}

function numberTag(name: string, read: (digits: string) => number): ScalarTagDefinition<number> {
  return defineScalarTag(`tag:yaml.org,2002:${name}`, {
    implicit: true,
    implicitFirstChars: [...'-+.0123456789'],
    resolve(source) {
      const value = read(source.replaceAll('_', ''));
      return Number.isFinite(value) ? value : NOT_RESOLVED;
    },
    identify: () => false,
  });
}

function textTag(name: string, resolve: (source: string) => string): ScalarTagDefinition<string> {
  return defineScalarTag(`tag:yaml.org,2002:${name}`, { resolve, identify: () => false });
}

/** kubectl's dialect: YAML 1.1's booleans, octals and merge keys, but dates and `12:30:45` stay strings. */
export const kubectlSchema = CORE_SCHEMA.withTags(
  boolYaml11Tag,
  mergeTag,
  numberTag('int', readInteger),
  numberTag('float', (digits) => (FLOAT.test(digits) ? Number(digits) : NaN)),
  textTag('timestamp', (source) => source),
  textTag('binary', (source) => Buffer.from(source, 'base64').toString()),
);
