import * as fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { OVERLOADS } from '../../packages/cel/src/library/index.ts';
import { admissionPolicy } from '../harness/admission-policies.ts';
import { ControlPlane } from '../harness/control-plane.ts';
import { generateExpressions, TOO_NEW, WRITTEN } from '../harness/expressions.ts';
import { pod } from '../harness/objects.ts';
import { comparePolicies, sameMessages } from '../harness/policy-comparison.ts';
import { useSandbox } from '../harness/sandbox-fixture.ts';

const sandbox = useSandbox();
const GENERATED = Number(process.env.GATEHOUSE_DIFFERENTIAL_EXPRESSIONS ?? 300);
/** A request's warnings share 4,096 characters. */
const PER_POLICY = 5;
let plane;

beforeAll(async () => {
  plane = await ControlPlane.start(sandbox, { controllers: false });
  await plane.namespace('shop', { tier: 'test' });
});

it('has an expression for every function', () => {
  const text = WRITTEN.join('\n');
  const unused = OVERLOADS.map(({ name }) => name).filter((name) => !text.includes(`${name}(`));
  expect([...new Set(unused)]).toEqual(TOO_NEW);
});

it("gives every expression the API server's value, or an error where it has one", { timeout: 900_000 }, async () => {
  const numbers = (await fc.sample(fc.noBias(fc.nat(2 ** 30)), { seed: 16, numRuns: 100 * GENERATED })).values();
  const expressions = [...WRITTEN, ...generateExpressions(GENERATED, (below) => numbers.next().value % below)];
  // The value becomes the message. Where there is an error, the fixed message takes its place.
  const validations = expressions.map((expression, at) => ({
    expression: 'false',
    messageExpression: `'#${at}: %s.'.format([dyn(${expression})])`,
    message: `#${at}: an error.`,
  }));
  const policies = Array.from({ length: Math.ceil(validations.length / PER_POLICY) }, (_, at) => ({
    policy: admissionPolicy(`p${at}`, validations.slice(at * PER_POLICY, (at + 1) * PER_POLICY)),
    objects: [pod()],
  }));
  const comparisons = await comparePolicies(plane, policies);

  const offline = comparisons.filter(({ through }) => through === 'check');
  const differences = offline.flatMap(({ theirs, ours }) =>
    theirs
      .filter((message) => !ours.some((line) => line.includes(message)))
      .map((message) => {
        const [label, at] = /^#(\d+): /.exec(message);
        return {
          expression: expressions[at],
          theirs: message,
          ours: ours
            .join('; ')
            .split(/; (?=#\d)/)
            .find((part) => part.startsWith(label)),
        };
      }),
  );
  expect(differences).toEqual([]);
  expect(comparisons.filter((comparison) => !sameMessages(comparison))).toEqual([]);
  expect(comparisons).toHaveLength(3 * policies.length);
  const answers = offline.flatMap(({ theirs }) => theirs);
  expect(answers).toHaveLength(expressions.length);
  expect(answers.filter((answer) => answer.endsWith(': an error.')).length).toBeLessThan(expressions.length / 2);
});
