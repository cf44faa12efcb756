import { expect, it } from 'vitest';
import { plan } from '../src/audit/plan-command.ts';

it.each([{}, { renew: true, step: 0 }, { renew: true, rules: ['privileged'] }, { renew: true, acceptNew: true }])(
  '--team with --write and %j is refused, since it would act for every team',
  (flags) =>
    expect(plan(['absent'], { team: 'shop', write: 'absent.yaml', ...flags })).rejects.toThrow('for every team'),
);
