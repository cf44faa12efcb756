import { pod, testBadOptions, testRule } from '../rule-tester.ts';

const connecting = (subResource, groups, allowed = ['on-call']) => ({
  options: { groups: allowed },
  request: { operation: 'CONNECT', subResource, groups },
});

testRule('exec-access', {
  valid: [
    ['a member of one of the groups', pod(), connecting('exec', ['staff', 'on-call'])],
    ['a port-forward', pod(), connecting('portforward', [])],
  ],
  invalid: [
    ['an exec', pod(), '', connecting('exec', ['staff'])],
    ['an attach', pod(), '', connecting('attach', [])],
    ['anyone, with no groups', pod(), '', connecting('exec', ['on-call'], [])],
  ],
});

testBadOptions('exec-access', [{}]);
