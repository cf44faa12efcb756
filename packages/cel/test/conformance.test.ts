import { tests } from '@bufbuild/cel-spec/testdata/conformance.js';
import { describe, expect, test } from 'vitest';
import { CelError } from '../src/language/errors.ts';
import { BuiltMap, Bytes, double, int, Type, Uint } from '../src/language/values.ts';
import { DEPARTURES, LEFT_OUT } from './conformance-gaps.ts';
import { evaluate } from './evaluate.ts';

function valueOf(written) {
  const [[kind, content]] = Object.entries(written);
  switch (kind) {
    case 'nullValue':
      return null;
    case 'int64Value':
      return int(BigInt(content));
    case 'uint64Value':
      return new Uint(BigInt(content));
    case 'doubleValue':
      return double(Number(content));
    case 'bytesValue':
      return new Bytes(atob(content));
    case 'typeValue':
      return new Type(content);
    case 'listValue':
      return (content.values ?? []).map(valueOf);
    case 'mapValue': {
      const map = new BuiltMap();
      for (const { key, value } of content.entries ?? []) map.set(valueOf(key), valueOf(value));
      return map;
    }
    default:
      return content;
  }
}

function verify({ expr, bindings = {}, value = { boolValue: true }, evalError, anyEvalErrors, typedResult }) {
  const variables = Object.fromEntries(Object.entries(bindings).map(([name, bound]) => [name, valueOf(bound.value)]));
  if (evalError || anyEvalErrors) expect(() => evaluate(expr, variables), expr).toThrow(CelError);
  else expect(evaluate(expr, variables), expr).toStrictEqual(valueOf(typedResult?.result ?? value));
}

function casesOf({ suites = [], tests = [] }, path = []) {
  return [
    ...tests.map(({ original }) => ({ ...original, path: [...path, original.name].join('/') })),
    ...suites.flatMap((suite) => casesOf(suite, [...path, suite.name])),
  ];
}

const cases = casesOf(tests);
const reasonOf = (gaps, sample) => Object.keys(gaps).find((reason) => gaps[reason](sample));
const applicable = cases.filter((sample) => !reasonOf(LEFT_OUT, sample));
const titled = (sample) => [sample.path, sample];

describe("the CEL specification's conformance cases", () => {
  test.for(applicable.filter((sample) => !reasonOf(DEPARTURES, sample)).map(titled))('%s', ([, sample]) =>
    verify(sample),
  );

  test.for(applicable.filter((sample) => reasonOf(DEPARTURES, sample)).map(titled))(
    '%s is a listed departure',
    ([, sample]) => {
      expect(() => verify(sample)).toThrow();
    },
  );

  test('are accounted for as docs/cel.md says', () => {
    const counts = {};
    for (const sample of cases) {
      const reason = reasonOf(LEFT_OUT, sample) ?? reasonOf(DEPARTURES, sample) ?? 'pass';
      counts[reason] = (counts[reason] ?? 0) + 1;
    }
    expect(counts).toEqual({
      pass: 1350,
      'protocol buffer messages and enums': 694,
      'extensions that Kubernetes lacks': 233,
      "the type checker's results": 14,
      'containers of names': 2,
      'an unknown name is an error at load': 19,
      'Kubernetes has an older format()': 18,
      'Kubernetes allows more': 8,
      'Kubernetes has no field names in backquotes': 6,
    });
  });
});
